<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CaseSaving</name>
    <message>
        <source>There is no result, because a filter failed.</source>
        <translation>由于某个滤镜失败，没有结果。</translation>
    </message>
    <message>
        <source>The case was not saved, since it fails when it is run from its files. A kernel may have a race, or a file may have changed.</source>
        <translation>测试用例未保存，因为从其文件运行时未能通过。内核可能存在竞争，或者某个文件已更改。</translation>
    </message>
    <message>
        <source>A test case is one picture at the start of time, and this result depends on the time or on other frames.</source>
        <translation>测试用例是时间起点的一幅图像，而此结果依赖于时间或其他帧。</translation>
    </message>
    <message>
        <source>Save as Test Case</source>
        <translation>另存为测试用例</translation>
    </message>
    <message>
        <source>Test cases (*.%1)</source>
        <translation>测试用例 (*.%1)</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>A test case runs a kernel&apos;s file, and these have edits that are not saved:</source>
        <translation>测试用例运行的是内核的文件，而以下文件有未保存的修改：</translation>
    </message>
    <message>
        <source>Save and Go On</source>
        <translation>保存并继续</translation>
    </message>
    <message>
        <source>Saved %1. Run it with &apos;lampwork test&apos;.</source>
        <translation>已保存 %1。可用“lampwork test”运行。</translation>
    </message>
</context>
<context>
    <name>EditorActions</name>
    <message>
        <source>&amp;New Kernel</source>
        <translation>新建内核(&amp;N)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open &amp;Kernel...</source>
        <translation>打开内核(&amp;K)...</translation>
    </message>
    <message>
        <source>Sa&amp;ve Kernel</source>
        <translation>保存内核(&amp;V)</translation>
    </message>
    <message>
        <source>Save Kerne&amp;l As...</source>
        <translation>内核另存为(&amp;L)...</translation>
    </message>
    <message>
        <source>&amp;Close Kernel</source>
        <translation>关闭内核(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find...</source>
        <translation>查找(&amp;F)...</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Rep&amp;lace...</source>
        <translation>替换(&amp;L)...</translation>
    </message>
    <message>
        <source>&amp;Go to Line...</source>
        <translation>转到行(&amp;G)...</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>切换注释(&amp;M)</translation>
    </message>
    <message>
        <source>Complete &amp;Word</source>
        <translation>补全单词(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;build</source>
        <translation>重新构建(&amp;B)</translation>
    </message>
    <message>
        <source>Find stray reads and writes, races and divergent barriers in a checked run</source>
        <translation>通过检查运行找出越界读写、数据竞争和分歧屏障</translation>
    </message>
    <message>
        <source>Watch E&amp;xpression</source>
        <translation>监视表达式(&amp;X)</translation>
    </message>
    <message>
        <source>Tun&amp;e...</source>
        <translation>调优(&amp;E)...</translation>
    </message>
    <message>
        <source>Find the group size and @tune constants that are quickest on this device</source>
        <translation>找出在此设备上最快的工作组大小和 @tune 常量</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Kernel tools</source>
        <translation>内核工具</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Revert &amp;to Preset</source>
        <translation>还原为预设(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>调试(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Kernel templates</name>
    <message>
        <source>Pixel Filter</source>
        <translation>像素滤镜</translation>
    </message>
    <message>
        <source>OpenCL Kernel</source>
        <translation>OpenCL 内核</translation>
    </message>
    <message>
        <source>CUDA Kernel</source>
        <translation>CUDA 内核</translation>
    </message>
    <message>
        <source>DCTL</source>
        <translation>DCTL</translation>
    </message>
</context>
<context>
    <name>Lampwork</name>
    <message>
        <source>Cannot read the folder &apos;%1&apos;: %2.</source>
        <translation>无法读取文件夹“%1”：%2。</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: its name is not UTF-8.</source>
        <translation>无法读取“%1”：其名称不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>The folder &apos;%1&apos; holds no images.</source>
        <translation>文件夹“%1”中没有图像。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; would both be written to &apos;%3&apos;. Name a folder/, or a pattern such as out/{name}-{ext}.png.</source>
        <translation>“%1”和“%2”都将写入“%3”。请指定一个文件夹/，或 out/{name}-{ext}.png 这样的模式。</translation>
    </message>
    <message>
        <source>A result would replace the input &apos;%1&apos;.</source>
        <translation>结果将覆盖输入文件“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an input or an output already.</source>
        <translation>“%1”已经是输入或输出文件。</translation>
    </message>
    <message>
        <source>Without an input, the output must be a file.</source>
        <translation>没有输入时，输出必须是文件。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, %2 images/s, %3:%4 left</source>
        <translation>%1，%2 幅/秒，剩余 %3:%4</translation>
    </message>
    <message>
        <source>Say where the result goes, with -o.</source>
        <translation>请用 -o 指定结果的保存位置。</translation>
    </message>
    <message>
        <source>Two results would share a CSV file. Put {name} into what follows --csv.</source>
        <translation>两个结果将共用一个 CSV 文件。请在 --csv 后的路径中加入 {name}。</translation>
    </message>
    <message>
        <source>Name a filter to apply, with -f.</source>
        <translation>请用 -f 指定要应用的滤镜。</translation>
    </message>
    <message>
        <source>Name an input image, or give --size.</source>
        <translation>请指定输入图像，或给出 --size。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was skipped.</source>
        <translation>已跳过“%1”。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤镜</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Megapixels/s</source>
        <translation>百万像素/秒</translation>
    </message>
    <message>
        <source>Of a copy&apos;s speed</source>
        <translation>相对复制速度</translation>
    </message>
    <message>
        <source>%1 (fused)</source>
        <translation>%1（已融合）</translation>
    </message>
    <message>
        <source>(all)</source>
        <translation>（全部）</translation>
    </message>
    <message>
        <source>(device copy)</source>
        <translation>（设备内复制）</translation>
    </message>
    <message>
        <source>%1 through %2, %3x%4 pixels of %5 bits a channel</source>
        <translation>%1（%2），%3x%4 像素，每通道 %5 位</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度方式</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>ms each</source>
        <translation>每份 ms</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Of the bus</source>
        <translation>总线利用率</translation>
    </message>
    <message>
        <source>Transfers hidden</source>
        <translation>已隐藏的传输</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>%1 through %2 copies %3 GB/s each way, with both at once</source>
        <translation>%1（%2）双向同时复制时，每个方向为 %3 GB/s</translation>
    </message>
    <message>
        <source>The schedules gave different results, so a kernel has a race or reads memory that it never wrote.</source>
        <translation>各调度方式的结果不同，说明某个内核存在数据竞争，或读取了从未写入的内存。</translation>
    </message>
    <message>
        <source>Name a filter to time, with -f.</source>
        <translation>请用 -f 指定要计时的滤镜。</translation>
    </message>
    <message>
        <source>%1 ran as tuned: %2</source>
        <translation>%1 按调优结果运行：%2</translation>
    </message>
    <message>
        <source>Name a kernel to check.</source>
        <translation>请指定要检查的内核。</translation>
    </message>
    <message>
        <source>The heat map would replace &apos;%1&apos;.</source>
        <translation>热力图将覆盖“%1”。</translation>
    </message>
    <message>
        <source>A comparison takes two devices, and --device names %1.</source>
        <translation>比较需要两个设备，而 --device 指定了 %1 个。</translation>
    </message>
    <message>
        <source>Nothing was compared, since %1 gave no result.</source>
        <translation>%1 没有给出结果，因此未作比较。</translation>
    </message>
    <message>
        <source>The results differ by more than the tolerance of %1.</source>
        <translation>结果的差异超过了容差 %1。</translation>
    </message>
    <message>
        <source>Name a filter to check, with -f.</source>
        <translation>请用 -f 指定要检查的滤镜。</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1，%2 到 %3</translation>
    </message>
    <message>
        <source>%1 is unavailable: %2</source>
        <translation>%1 不可用：%2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>&apos;lampwork cache&apos; takes &apos;clear&apos; or nothing, not &apos;%1&apos;.</source>
        <translation>“lampwork cache”只接受“clear”或不带参数，而不是“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n program(s), %2 of at most %3</source>
        <translation>
            <numerusform>%1：%n 个程序，占用 %2，上限 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot remove the files in &apos;%1&apos;.</source>
        <translation>无法删除“%1”中的文件。</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, not &apos;%2&apos;.</source>
        <translation>%1 需要 名称=值 的形式，而不是“%2”。</translation>
    </message>
    <message>
        <source>--size takes a width and a height such as 640x480, not &apos;%1&apos;.</source>
        <translation>--size 需要宽度和高度（如 640x480），而不是“%1”。</translation>
    </message>
    <message>
        <source>--backend is auto, cuda or opencl, not &apos;%1&apos;.</source>
        <translation>--backend 应为 auto、cuda 或 opencl，而不是“%1”。</translation>
    </message>
    <message>
        <source>--tolerance takes a number of code values, 0 or more, not &apos;%1&apos;.</source>
        <translation>--tolerance 需要不小于 0 的码值数，而不是“%1”。</translation>
    </message>
    <message>
        <source>--memory takes a size such as 256M or 2G, not &apos;%1&apos;.</source>
        <translation>--memory 需要 256M 或 2G 这样的大小，而不是“%1”。</translation>
    </message>
    <message>
        <source>--shard takes K/N with K from 1 to N, not &apos;%1&apos;.</source>
        <translation>--shard 需要 K/N（K 从 1 到 N），而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--schedule takes serial, queues or out-of-order, not &apos;%1&apos;.</source>
        <translation>--schedule 应为 serial、queues 或 out-of-order，而不是“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a file.</source>
        <translation>“%1”既不是命令，也不是文件。</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>未知选项“%1”。</translation>
    </message>
    <message>
        <source>The command comes first: lampwork %1 ...</source>
        <translation>命令应写在最前面：lampwork %1 ...</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not take %2.</source>
        <translation>“%1”不接受 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no use for &apos;%2&apos;.</source>
        <translation>“%1”用不到“%2”。</translation>
    </message>
    <message>
        <source>--size stands in place of an input. Give one or the other.</source>
        <translation>--size 用于代替输入。两者只能给出其一。</translation>
    </message>
    <message>
        <source>Cannot write the report &apos;%1&apos;: %2</source>
        <translation>无法写入报告“%1”：%2</translation>
    </message>
    <message>
        <source>The report and the trace need a file each.</source>
        <translation>报告和跟踪记录需要各用一个文件。</translation>
    </message>
    <message>
        <source>The report would replace the input &apos;%1&apos;.</source>
        <translation>报告将覆盖输入文件“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lists no rows for --csv.</source>
        <translation>“%1”没有可供 --csv 写出的行。</translation>
    </message>
    <message>
        <source>Name the filters to forget with -f, or give --forget alone to forget all.</source>
        <translation>请用 -f 指定要清除调优的滤镜，或只给出 --forget 以全部清除。</translation>
    </message>
    <message>
        <source>Tunings forgotten: %1.</source>
        <translation>已清除的调优结果：%1。</translation>
    </message>
    <message>
        <source>%1 runs as written again on %2.</source>
        <translation>%1 在 %2 上恢复按原样运行。</translation>
    </message>
    <message>
        <source>%1 was not tuned for %2.</source>
        <translation>%1 未针对 %2 调优。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Tuning: %1%</source>
        <translation>正在调优：%1%</translation>
    </message>
    <message>
        <source>%1 on %2 through %3, %4x%5 pixels of %6 bits a channel</source>
        <translation>%1，运行于 %2（%3），%4x%5 像素，每通道 %6 位</translation>
    </message>
    <message>
        <source>Name a filter to tune, with -f.</source>
        <translation>请用 -f 指定要调优的滤镜。</translation>
    </message>
    <message>
        <source>%1 was not tuned.</source>
        <translation>%1 未调优。</translation>
    </message>
    <message>
        <source>A comparison needs two devices, and there is only %1.</source>
        <translation>比较需要两个设备，但只有 %1。</translation>
    </message>
    <message>
        <source>%1, at pixel (%2, %3)</source>
        <translation>%1，位于像素 (%2, %3)</translation>
    </message>
    <message>
        <source>Largest difference, in code values</source>
        <translation>最大差异（码值）</translation>
    </message>
    <message>
        <source>Mean difference</source>
        <translation>平均差异</translation>
    </message>
    <message>
        <source>Differing pixels</source>
        <translation>不同的像素</translation>
    </message>
    <message>
        <source>With NaN or infinity on one side</source>
        <translation>一方为 NaN 或无穷大</translation>
    </message>
    <message>
        <source>Time on %1</source>
        <translation>%1 上的耗时</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>the image is too large at %1 x %2 pixels, since BMP is limited to 4 GB</source>
        <translation>图像过大（%1 x %2 像素），BMP 的上限为 4 GB</translation>
    </message>
    <message>
        <source>its size is given as %1 x %2</source>
        <translation>文件给出的尺寸为 %1 x %2</translation>
    </message>
    <message>
        <source>it is too large at %1 x %2 pixels. The limit is %3 gigapixels, with sides under %4</source>
        <translation>图像过大（%1 x %2 像素）。上限为 %3 吉像素，且边长小于 %4</translation>
    </message>
    <message>
        <source>it is too large at %1 x %2 pixels. %3</source>
        <translation>图像过大（%1 x %2 像素）。%3</translation>
    </message>
    <message>
        <source>the file is truncated or damaged</source>
        <translation>文件不完整或已损坏</translation>
    </message>
    <message>
        <source>the file is truncated or damaged (%1)</source>
        <translation>文件不完整或已损坏（%1）</translation>
    </message>
    <message>
        <source>it ends before its last pixel</source>
        <translation>文件在最后一个像素之前结束</translation>
    </message>
    <message>
        <source>The file has %1 pages or frames. The first was used.</source>
        <translation>文件有 %1 页或帧。已使用第一个。</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is not an image in any known format</source>
        <translation>这不是任何已知格式的图像</translation>
    </message>
    <message>
        <source>&apos;%1&apos;: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>the image is too large at %1 x %2 pixels, since %3 is limited to %4 a side</source>
        <translation>图像过大（%1 x %2 像素），%3 的边长上限为 %4</translation>
    </message>
    <message>
        <source>Float samples were clamped to 0..1 and reduced to %1 bits.</source>
        <translation>浮点采样值已限制在 0..1，并降为 %1 位。</translation>
    </message>
    <message>
        <source>16-bit samples were reduced to %1 bits.</source>
        <translation>16 位采样值已降为 %1 位。</translation>
    </message>
    <message>
        <source>Linear light was encoded with the sRGB curve.</source>
        <translation>线性光已按 sRGB 曲线编码。</translation>
    </message>
    <message>
        <source>Each pixel was stored as black or white.</source>
        <translation>每个像素已存为黑色或白色。</translation>
    </message>
    <message>
        <source>Colours were reduced to grey.</source>
        <translation>颜色已转为灰度。</translation>
    </message>
    <message>
        <source>it has no suffix to name the format. Use one of %1</source>
        <translation>没有用于指明格式的扩展名。请使用以下之一：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a format that can be written. Use one of %2</source>
        <translation>“%1”不是可写入的格式。请使用以下之一：%2</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>the folder &apos;%1&apos; does not exist</source>
        <translation>文件夹“%1”不存在</translation>
    </message>
    <message>
        <source>the folder &apos;%1&apos; is not writable (%2)</source>
        <translation>文件夹“%1”不可写（%2）</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>its palette is missing</source>
        <translation>缺少调色板</translation>
    </message>
    <message>
        <source>its strips or tiles are too large to decode</source>
        <translation>其条带或分块过大，无法解码</translation>
    </message>
    <message>
        <source>CMYK was converted to sRGB through a general profile, as the file has none.</source>
        <translation>文件没有配置文件，因此已用通用配置文件将 CMYK 转换为 sRGB。</translation>
    </message>
    <message>
        <source>CMYK was converted to sRGB through the file&apos;s profile.</source>
        <translation>已用文件自带的配置文件将 CMYK 转换为 sRGB。</translation>
    </message>
    <message>
        <source>Lab was converted to sRGB.</source>
        <translation>已将 Lab 转换为 sRGB。</translation>
    </message>
    <message>
        <source>XYZ was converted to linear sRGB.</source>
        <translation>已将 XYZ 转换为线性 sRGB。</translation>
    </message>
    <message>
        <source>Samples of type &apos;%1&apos; were converted to 32-bit float.</source>
        <translation>已将“%1”类型的采样值转换为 32 位浮点数。</translation>
    </message>
    <message>
        <source>The file was read despite a flaw (%1).</source>
        <translation>文件有缺陷（%1），但仍已读取。</translation>
    </message>
    <message>
        <source>libwebp is not the version that Lampwork was built with</source>
        <translation>libwebp 的版本与构建 Lampwork 时所用的不同</translation>
    </message>
    <message>
        <source>the image has too much detail for WebP at this quality</source>
        <translation>在此质量下，图像细节过多，WebP 无法容纳</translation>
    </message>
    <message>
        <source>Tuning was cancelled, and nothing has changed.</source>
        <translation>调优已取消，未作任何更改。</translation>
    </message>
    <message>
        <source>The result differs from run to run, so no candidate can be checked. The kernel may have a race, or read memory that it never wrote.</source>
        <translation>每次运行的结果都不同，因此无法验证任何候选方案。内核可能存在数据竞争，或读取了从未写入的内存。</translation>
    </message>
    <message>
        <source>The result differs.</source>
        <translation>结果不同。</translation>
    </message>
    <message>
        <source>There is nothing to tune: the kernel fixes its group or can observe it, and has no @tune constant.</source>
        <translation>没有可调优的内容：内核固定了工作组大小或能感知它，且没有 @tune 常量。</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选方案</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>已跳过。%1</translation>
    </message>
    <message>
        <source>%1x</source>
        <translation>%1x</translation>
    </message>
    <message>
        <source>%1 did not keep its lead when it was timed again, so the kernel runs as written.</source>
        <translation>再次计时时 %1 未能保持领先，因此内核按原样运行。</translation>
    </message>
    <message>
        <source>No candidate was clearly quicker, so the kernel runs as written.</source>
        <translation>没有明显更快的候选方案，因此内核按原样运行。</translation>
    </message>
    <message>
        <source>Remembered for this device: %1, which takes %2 ms in place of %3 and gives the same picture.</source>
        <translation>已为此设备记住：%1，耗时 %2 ms（原为 %3 ms），且图像相同。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. &apos;lampwork apply&apos; works without one.</source>
        <translation>没有可用于打开窗口的显示环境。“lampwork apply”无需显示环境即可使用。</translation>
    </message>
    <message>
        <source>Lampwork</source>
        <translation>Lampwork</translation>
    </message>
    <message>
        <source>Images (*.%1)</source>
        <translation>图像 (*.%1)</translation>
    </message>
    <message>
        <source>Opening %1...</source>
        <translation>正在打开 %1...</translation>
    </message>
    <message>
        <source>Cannot read the journal %1: %2.</source>
        <translation>无法读取恢复日志 %1：%2。</translation>
    </message>
    <message>
        <source>The journal %1 is from a newer Lampwork, and is kept for that.</source>
        <translation>恢复日志 %1 来自更新版本的 Lampwork，已为其保留。</translation>
    </message>
    <message>
        <source>Cannot reserve %1 of memory: %2</source>
        <translation>无法预留 %1 内存：%2</translation>
    </message>
    <message>
        <source>Cannot reserve %1 on disk in %2: %3. TMPDIR can name another folder</source>
        <translation>无法在 %2 中预留 %1 磁盘空间：%3。可用 TMPDIR 指定其他文件夹</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>A group of %1x%2 has %3 work-items, and %4. Use a smaller one, such as &apos;// @group 16 16&apos;.</source>
        <translation>%1x%2 的工作组有 %3 个工作项，而 %4。请使用更小的工作组，例如“// @group 16 16”。</translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs %2 of local memory, and %3. Use a smaller tile or a narrower type.</source>
        <translation>“%1”需要 %2 局部内存，而 %3。请使用更小的分块或更窄的类型。</translation>
    </message>
    <message>
        <source>%1 allows %2</source>
        <translation>%1 只允许 %2</translation>
    </message>
    <message>
        <source>many devices allow only %1</source>
        <translation>许多设备只允许 %1</translation>
    </message>
    <message>
        <source>the barrier in &apos;%1&apos;</source>
        <translation>“%1”中的屏障</translation>
    </message>
    <message>
        <source>this barrier</source>
        <translation>此屏障</translation>
    </message>
    <message>
        <source>without whole groups, those past the image&apos;s edge do not run. Add a line such as &apos;// @group 16 16&apos;.</source>
        <translation>若不按完整的工作组启动，图像边缘之外的工作项不会运行。请添加“// @group 16 16”这样的一行。</translation>
    </message>
    <message>
        <source>the &apos;%1&apos; on line %2 depends on the work-item. Let all go on, and put only the reads and writes under its condition.</source>
        <translation>第 %2 行的“%1”取决于工作项。请让所有工作项继续执行，只把读写操作放在该条件之下。</translation>
    </message>
    <message>
        <source>the turns of the loop on line %1 depend on the work-item. Give all the same number of turns, and test inside the loop.</source>
        <translation>第 %1 行循环的次数取决于工作项。请让所有工作项循环相同的次数，并在循环内部判断。</translation>
    </message>
    <message>
        <source>the condition on line %1 depends on the work-item. Move the barrier out of it.</source>
        <translation>第 %1 行的条件取决于工作项。请把屏障移到条件之外。</translation>
    </message>
    <message>
        <source>Not all of a group may reach %1, which hangs or crashes some devices: %2</source>
        <translation>工作组中可能并非所有工作项都能到达%1，这会使某些设备挂起或崩溃：%2</translation>
    </message>
    <message>
        <source>Use local memory and barriers</source>
        <translation>请使用局部内存和屏障</translation>
    </message>
    <message>
        <source>Use atomic_add and its like on a volatile int or uint</source>
        <translation>请对 volatile int 或 uint 使用 atomic_add 等函数</translation>
    </message>
    <message>
        <source>Use float</source>
        <translation>请使用 float</translation>
    </message>
    <message>
        <source>Use float, with vload_half and vstore_half</source>
        <translation>请使用 float，并配合 vload_half 和 vstore_half</translation>
    </message>
    <message>
        <source>Use the 32-bit functions that start with atomic_</source>
        <translation>请使用以 atomic_ 开头的 32 位函数</translation>
    </message>
    <message>
        <source>Write it out in plain C</source>
        <translation>请用普通的 C 代码写出</translation>
    </message>
    <message>
        <source>Use barrier</source>
        <translation>请使用 barrier</translation>
    </message>
    <message>
        <source>Work it out from the ids and sizes of each dimension</source>
        <translation>请根据各维度的 ID 和大小计算</translation>
    </message>
    <message>
        <source>Use get_local_size</source>
        <translation>请使用 get_local_size</translation>
    </message>
    <message>
        <source>Use popcount(~x &amp; (x - 1))</source>
        <translation>请使用 popcount(~x &amp; (x - 1))</translation>
    </message>
    <message>
        <source>Give each pointer its address space</source>
        <translation>请为每个指针指定地址空间</translation>
    </message>
    <message>
        <source>Read one image and write another</source>
        <translation>请读取一幅图像，写入另一幅</translation>
    </message>
    <message>
        <source>Use passes that share a buffer</source>
        <translation>请使用共享缓冲区的多个 Pass</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs an extension that is not declared, and that some devices lack. %2, or add &apos;#pragma OPENCL EXTENSION %3 : enable&apos;.</source>
        <translation>“%1”需要一个未声明的扩展，且某些设备不支持该扩展。%2，或添加“#pragma OPENCL EXTENSION %3 : enable”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is from OpenCL 2.0. Many devices have only 1.2, which is what kernels are built as. %2.</source>
        <translation>“%1”来自 OpenCL 2.0。许多设备只支持 1.2，内核也按 1.2 构建。%2。</translation>
    </message>
    <message>
        <source>A __global variable outside a function is from OpenCL 2.0. Make &apos;%1&apos; __constant, or an argument.</source>
        <translation>函数之外的 __global 变量来自 OpenCL 2.0。请将“%1”改为 __constant 或内核参数。</translation>
    </message>
    <message>
        <source>CUDA has no out-of-order queue. Use the schedule &apos;queues&apos;, or the OpenCL backend.</source>
        <translation>CUDA 没有乱序队列。请使用调度方式“queues”，或改用 OpenCL 后端。</translation>
    </message>
    <message>
        <source>CUDA reports: %1 (%2).</source>
        <translation>CUDA 报告：%1（%2）。</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed (libcuda.so.1 was not found).</source>
        <translation>未安装 NVIDIA 驱动（找不到 libcuda.so.1）。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old, or only a stub: it lacks %1.</source>
        <translation>NVIDIA 驱动过旧，或只是存根库：缺少 %1。</translation>
    </message>
    <message>
        <source>The NVIDIA driver found no card.</source>
        <translation>NVIDIA 驱动未找到显卡。</translation>
    </message>
    <message>
        <source>NVRTC failed with %1.</source>
        <translation>NVRTC 失败：%1。</translation>
    </message>
    <message>
        <source>CUDA&apos;s run-time compiler (libnvrtc) is not installed.</source>
        <translation>未安装 CUDA 的运行时编译器 (libnvrtc)。</translation>
    </message>
    <message>
        <source>NVRTC %1 needs a newer NVIDIA driver than this one.</source>
        <translation>NVRTC %1 需要更新版本的 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>NVRTC %1 no longer supports this card (sm_%2).</source>
        <translation>NVRTC %1 已不再支持此显卡 (sm_%2)。</translation>
    </message>
    <message>
        <source>The checked run cannot compile kernels: %1</source>
        <translation>检查运行无法编译内核：%1</translation>
    </message>
    <message>
        <source>The later filters were not checked.</source>
        <translation>后续滤镜未经检查。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Findings: %1.</source>
        <translation>发现的问题：%1 个。</translation>
    </message>
    <message>
        <source>%1 of block %2</source>
        <translation>%1（线程块 %2）</translation>
    </message>
    <message>
        <source>%1 at pixel (%2, %3)</source>
        <translation>%1，位于像素 (%2, %3)</translation>
    </message>
    <message>
        <source>The image was %1.</source>
        <translation>图像尺寸为 %1。</translation>
    </message>
    <message>
        <source>Thread %1, image %2.</source>
        <translation>线程 %1，图像 %2。</translation>
    </message>
    <message>
        <source>Work-item %1, image %2.</source>
        <translation>工作项 %1，图像 %2。</translation>
    </message>
    <message>
        <source>Threads %1 and %2, image %3.</source>
        <translation>线程 %1 和 %2，图像 %3。</translation>
    </message>
    <message>
        <source>Work-items %1 and %2, image %3.</source>
        <translation>工作项 %1 和 %2，图像 %3。</translation>
    </message>
    <message>
        <source>Out-of-bounds read of %1 at index %2; the valid range is 0 to %3.</source>
        <translation>越界读取%1，索引为 %2；有效范围是 0 到 %3。</translation>
    </message>
    <message>
        <source>Out-of-bounds write to %1 at index %2; the valid range is 0 to %3.</source>
        <translation>越界写入%1，索引为 %2；有效范围是 0 到 %3。</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>某个数组</translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds read of %n byte(s) of %1 memory.</source>
        <translation>
            <numerusform>越界读取 %1 内存中的 %n 个字节。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds write of %n byte(s) to %1 memory.</source>
        <translation>
            <numerusform>向 %1 内存越界写入 %n 个字节。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds read of %n byte(s) of %1 memory, through &apos;%2&apos;.</source>
        <translation>
            <numerusform>通过“%2”越界读取 %1 内存中的 %n 个字节。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds write of %n byte(s) to %1 memory, through &apos;%2&apos;.</source>
        <translation>
            <numerusform>通过“%2”向 %1 内存越界写入 %n 个字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other access is at %1:%2.</source>
        <translation>另一处访问位于 %1:%2。</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>时间已用完。</translation>
    </message>
    <message>
        <source>This holds for the values and the inputs tried, at %1x%2.</source>
        <translation>此结论适用于在 %1x%2 下尝试过的值和输入。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>The measured reach is %1, much of the image.</source>
        <translation>测得的读取范围为 %1，占图像的很大一部分。</translation>
    </message>
    <message>
        <source>The measured reach is %1. To permit tiles, add the line &apos;%2&apos;.</source>
        <translation>测得的读取范围为 %1。要允许分块，请添加一行“%2”。</translation>
    </message>
    <message>
        <source>The measured reach is %1, within the declared %2.</source>
        <translation>测得的读取范围为 %1，未超出声明的 %2。</translation>
    </message>
    <message>
        <source>Write &apos;%1&apos;.</source>
        <translation>请写成“%1”。</translation>
    </message>
    <message>
        <source>Raise it, or leave it out.</source>
        <translation>请增大该值，或将其省略。</translation>
    </message>
    <message>
        <source>The result has a size of its own.</source>
        <translation>结果有自己的尺寸。</translation>
    </message>
    <message>
        <source>Through its buffers, any pixel may depend on all others.</source>
        <translation>通过缓冲区，任一像素都可能依赖于所有其他像素。</translation>
    </message>
    <message>
        <source>The reach was not measured. %1</source>
        <translation>未测量读取范围。%1</translation>
    </message>
    <message>
        <source>A checked run needs Oclgrind, and &apos;oclgrind&apos; is not on the PATH. Install it with &apos;sudo apt-get install oclgrind&apos;, or from https://github.com/jrprice/Oclgrind.</source>
        <translation>检查运行需要 Oclgrind，但 PATH 中没有“oclgrind”。请用“sudo apt-get install oclgrind”安装，或从 https://github.com/jrprice/Oclgrind 获取。</translation>
    </message>
    <message>
        <source>The checked run did not finish.</source>
        <translation>检查运行未能完成。</translation>
    </message>
    <message>
        <source>The checked run did not finish. For a loop that is merely long, allow more time with &apos;lampwork debug --timeout&apos;.</source>
        <translation>检查运行未能完成。如果只是循环较长，请用“lampwork debug --timeout”延长时间。</translation>
    </message>
    <message>
        <source>%1 Oclgrind covered %2.</source>
        <translation>%1 Oclgrind 已检查：%2。</translation>
    </message>
    <message>
        <source>the first and the last group of the %1 image</source>
        <translation>%1 图像的第一个和最后一个工作组</translation>
    </message>
    <message>
        <source>the first and the last group of the %1 image, for bounds and barriers</source>
        <translation>%1 图像的第一个和最后一个工作组（仅限越界和屏障）</translation>
    </message>
    <message>
        <source>every work-item of the %1 image</source>
        <translation>%1 图像的每个工作项</translation>
    </message>
    <message>
        <source>every work-item of a %1 copy, with its edges and corners</source>
        <translation>%1 副本（含边缘和四角）的每个工作项</translation>
    </message>
    <message>
        <source>, but not for uninitialised reads</source>
        <translation>，但不含未初始化读取</translation>
    </message>
    <message>
        <source>, and with lengths cut to a pixel</source>
        <translation>，且长度已缩短为一个像素</translation>
    </message>
    <message>
        <source>a part of %1</source>
        <translation>%1（仅一部分）</translation>
    </message>
    <message>
        <source>Oclgrind did not finish a %1 image in time. Either a loop never ends, or the filter is too heavy: lower its values, or allow more with &apos;lampwork debug --timeout&apos;.</source>
        <translation>Oclgrind 未能及时处理完 %1 的图像。可能是循环永不结束，也可能是滤镜过于耗时：请调低其参数，或用“lampwork debug --timeout”延长时间。</translation>
    </message>
    <message>
        <source>This loop may never end: it had made over %1 turns when the time ran out.</source>
        <translation>此循环可能永不结束：时间用完时它已执行超过 %1 次。</translation>
    </message>
    <message>
        <source>An uninitialised value decides a branch.</source>
        <translation>分支取决于未初始化的值。</translation>
    </message>
    <message>
        <source>An uninitialised value is stored.</source>
        <translation>写入了未初始化的值。</translation>
    </message>
    <message>
        <source>An uninitialised value is used as an index.</source>
        <translation>未初始化的值被用作索引。</translation>
    </message>
    <message>
        <source>Oclgrind reports: %1.</source>
        <translation>Oclgrind 报告：%1。</translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation>%1 内存</translation>
    </message>
    <message>
        <source>index %1</source>
        <translation>索引 %1</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>Data race on %1 at %2: one work-item reads what another writes.</source>
        <translation>%1的%2 处存在数据竞争：一个工作项读取了另一个工作项写入的数据。</translation>
    </message>
    <message>
        <source>Data race on %1 at %2: two work-items write it.</source>
        <translation>%1的%2 处存在数据竞争：两个工作项都写入该位置。</translation>
    </message>
    <message>
        <source>Divergent barrier: only %3 of the %4 work-items of group (%1, %2) reach it.</source>
        <translation>屏障分歧：工作组 (%1, %2) 的 %4 个工作项中只有 %3 个到达。</translation>
    </message>
    <message>
        <source>Divergent barrier: the work-items of a group wait at different ones.</source>
        <translation>屏障分歧：同一工作组的工作项在不同的屏障处等待。</translation>
    </message>
    <message>
        <source>A checked run of a .cu file needs compute-sanitizer, which is neither on the PATH nor under CUDA_HOME or /usr/local/cuda. It comes with the CUDA toolkit, from https://developer.nvidia.com/cuda-downloads.</source>
        <translation>对 .cu 文件进行检查运行需要 compute-sanitizer，但 PATH、CUDA_HOME 和 /usr/local/cuda 中都没有。它随 CUDA 工具包提供，可从 https://developer.nvidia.com/cuda-downloads 获取。</translation>
    </message>
    <message>
        <source>The other tools run once memcheck passes.</source>
        <translation>memcheck 通过后才会运行其他工具。</translation>
    </message>
    <message>
        <source>The time ran out for %1.</source>
        <translation>%1 的时间已用完。</translation>
    </message>
    <message>
        <source>A .cu file is checked on an NVIDIA GPU, and there is none: %1 Install the driver from https://www.nvidia.com/drivers, or use a machine that has such a GPU.</source>
        <translation>.cu 文件需要在 NVIDIA GPU 上检查，但没有可用的 GPU：%1 请从 https://www.nvidia.com/drivers 安装驱动，或使用配有此类 GPU 的计算机。</translation>
    </message>
    <message>
        <source>compute-sanitizer did not finish in time. Either a loop never ends, or the kernel is too heavy: lower its values, or allow more with &apos;lampwork debug --timeout&apos;.</source>
        <translation>compute-sanitizer 未能及时完成。可能是循环永不结束，也可能是内核过于耗时：请调低其参数，或用“lampwork debug --timeout”延长时间。</translation>
    </message>
    <message>
        <source>compute-sanitizer could not check the kernel.</source>
        <translation>compute-sanitizer 无法检查该内核。</translation>
    </message>
    <message>
        <source>It cannot attach to the GPU on some hosts, such as those under gVisor.</source>
        <translation>在某些主机上（例如 gVisor 之下），它无法附加到 GPU。</translation>
    </message>
    <message>
        <source>%1 on the %2 image</source>
        <translation>%1（%2 的图像）</translation>
    </message>
    <message>
        <source>%1 on a %2 copy</source>
        <translation>%1（%2 的副本）</translation>
    </message>
    <message>
        <source>compute-sanitizer ran %1.</source>
        <translation>compute-sanitizer 已运行：%1。</translation>
    </message>
    <message>
        <source>It does not check for races in global memory, for unset variables or shared memory, or for an index that stays within a block&apos;s shared memory or a thread&apos;s own.</source>
        <translation>它不检查全局内存中的数据竞争、未初始化的变量或共享内存，也不检查仍落在线程块共享内存或线程私有内存之内的越界索引。</translation>
    </message>
    <message>
        <source>Data race on %1: two threads write it.</source>
        <translation>%1存在数据竞争：两个线程都写入该位置。</translation>
    </message>
    <message>
        <source>Data race on %1: one thread reads what another writes.</source>
        <translation>%1存在数据竞争：一个线程读取了另一个线程写入的数据。</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Uninitialised read of &apos;%1&apos; at index %2.</source>
        <translation>读取了“%1”中索引 %2 处未初始化的值。</translation>
    </message>
    <message>
        <source>Uninitialised memory is read.</source>
        <translation>读取了未初始化的内存。</translation>
    </message>
    <message>
        <source>Divergent barrier: not all the threads that it waits for reach it.</source>
        <translation>屏障分歧：它所等待的线程并非全部到达。</translation>
    </message>
    <message>
        <source>compute-sanitizer reports: %1</source>
        <translation>compute-sanitizer 报告：%1</translation>
    </message>
    <message>
        <source>Misaligned access of %1 bytes, at byte %2 of &apos;%3&apos;.</source>
        <translation>在“%3”的第 %2 字节处发生 %1 字节的未对齐访问。</translation>
    </message>
    <message>
        <source>Misaligned access of %1 bytes of %2 memory.</source>
        <translation>对 %2 内存发生 %1 字节的未对齐访问。</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <translation>其输出为：%1</translation>
    </message>
    <message>
        <source>Its log ends without a summary.</source>
        <translation>其日志末尾没有摘要。</translation>
    </message>
    <message>
        <source>Its summary counts errors.</source>
        <translation>其摘要中记有错误。</translation>
    </message>
    <message>
        <source>Cannot make room for the log of a checked run.</source>
        <translation>无法为检查运行的日志分配空间。</translation>
    </message>
    <message>
        <source>This copy of Lampwork was built without the CUDA headers.</source>
        <translation>此 Lampwork 在构建时没有 CUDA 头文件。</translation>
    </message>
    <message>
        <source>Unknown device &apos;%1&apos;.</source>
        <translation>未知设备“%1”。</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>%1 was stopped. Rebuild runs it again.</source>
        <translation>%1 已停止。“重新构建”可再次运行。</translation>
    </message>
    <message>
        <source>This device is no GPU, so frames are copied into the viewport.</source>
        <translation>此设备不是 GPU，因此帧被复制到视口中。</translation>
    </message>
    <message>
        <source>Protection runs this kernel in a process of its own, with which OpenCL cannot share memory. Switch Protection off to use CL-GL.</source>
        <translation>保护模式在独立进程中运行此内核，而 OpenCL 无法与之共享内存。关闭保护模式即可使用 CL-GL。</translation>
    </message>
    <message>
        <source>The device and the window&apos;s GL cannot share a texture: %1</source>
        <translation>设备与窗口的 GL 无法共享纹理：%1</translation>
    </message>
    <message>
        <source>Kernels run in a process of their own, and frames stay on the GPU.</source>
        <translation>内核在独立进程中运行，帧保留在 GPU 上。</translation>
    </message>
    <message>
        <source>Unedited presets run in the window&apos;s process, and frames stay on the GPU.</source>
        <translation>未修改的预设在窗口进程中运行，帧保留在 GPU 上。</translation>
    </message>
    <message>
        <source>Protection is off: kernels run in the window&apos;s process, and frames stay on the GPU.</source>
        <translation>保护模式已关闭：内核在窗口进程中运行，帧保留在 GPU 上。</translation>
    </message>
    <message>
        <source>%1 is not run until you change it or choose Rebuild. Last time: %2</source>
        <translation>在修改 %1 或选择“重新构建”之前不会再运行它。上次的情况：%2</translation>
    </message>
    <message>
        <source>A table may hold at most 256 MB.</source>
        <translation>一个表最多可容纳 256 MB。</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n value(s) here, but was given %2.</source>
        <translation>
            <numerusform>“%1”在此需要 %n 个值，但给出了 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The run needs more than the %1 of device memory that it may use.</source>
        <translation>此次运行所需的设备内存超过了允许的 %1。</translation>
    </message>
    <message>
        <source>At most two gigapixels can run in one piece.</source>
        <translation>不分块时最多只能处理 20 亿像素。</translation>
    </message>
    <message>
        <source>The machine is out of memory.</source>
        <translation>计算机内存不足。</translation>
    </message>
    <message>
        <source>This image runs in tiles, and only one that fits the device can be timed pass by pass.</source>
        <translation>此图像分块运行，而只有设备能整幅容纳的图像才能逐个 Pass 计时。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is to have %2 rows, which is more than its @count.</source>
        <translation>“%1”应有 %2 行，超过了其 @count。</translation>
    </message>
    <message>
        <source>To run it in tiles, say how many pixels from its own a work-item reads: add &apos;// @reach N&apos;, or give --reach N.</source>
        <translation>要分块运行，请说明工作项的读取位置距自身像素多远：添加“// @reach N”，或给出 --reach N。</translation>
    </message>
    <message>
        <source>Its work-items do not lie over the whole image. To run it in tiles, give each pixel or row its own: change or remove @items.</source>
        <translation>其工作项没有覆盖整幅图像。要分块运行，请为每个像素或每行分配一个工作项：修改或删除 @items。</translation>
    </message>
    <message>
        <source>To run it in tiles, make &apos;%1&apos; a pointer among the kernel&apos;s arguments.</source>
        <translation>要分块运行，请将“%1”改为内核的指针参数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not cut into tiles, since its size is not the input&apos;s.</source>
        <translation>“%1”的尺寸与输入不同，因此不会分块。</translation>
    </message>
    <message>
        <source>This kernel&apos;s tiles are whole rows, which are too long for &apos;%1&apos;. Make it a pointer, or let the kernel use only image2d_t, within its reach.</source>
        <translation>此内核按整行分块，而这些行对“%1”来说太长。请将它改为指针，或让内核只在其读取范围内使用 image2d_t。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the size %2 written into its code, and the image is %3. Change those constants, or make them the arguments &apos;int width, int height&apos;.</source>
        <translation>“%1”的代码中写死了尺寸 %2，而图像为 %3。请修改这些常量，或将它们改为参数“int width, int height”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses one length for both sides of the image, or swaps them, so it needs a square one. This one is %2.</source>
        <translation>“%1”对图像的两边使用同一长度，或将两者互换，因此需要正方形图像。此图像为 %2。</translation>
    </message>
    <message>
        <source>The image &apos;%1&apos; is %2 and the input is %3. They must be of one size, unless the kernel takes &apos;%1_width&apos; and &apos;%1_height&apos;.</source>
        <translation>图像“%1”为 %2，而输入为 %3。除非内核带有“%1_width”和“%1_height”参数，否则两者尺寸必须相同。</translation>
    </message>
    <message>
        <source>This image needs more work-items in one dimension than an &apos;int&apos; counts. Take the column from one dimension and the row from another.</source>
        <translation>此图像在一个维度上所需的工作项数超出了“int”的范围。请从一个维度取列号，从另一个维度取行号。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stops at a constant, after %2 work-items, and this image needs %3. Change that constant, or make it an argument &apos;int count&apos;.</source>
        <translation>“%1”受常量限制，只处理 %2 个工作项，而此图像需要 %3 个。请修改该常量，或将它改为参数“int count”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was given more numbers than it holds.</source>
        <translation>给“%1”的数超过了它的容量。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be %2, which does not fit a &apos;%3&apos;.</source>
        <translation>“%1”将为 %2，超出了“%3”的范围。</translation>
    </message>
    <message>
        <source>A native kernel can be watched only on an image that fits the device.</source>
        <translation>只有设备能整幅容纳图像时，才能监视原生内核。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2, so some of the image&apos;s depth is lost.</source>
        <translation>“%1”存放的是 %2，因此图像会损失部分位深。</translation>
    </message>
    <message>
        <source>In an image of this size its index overflows an &apos;int&apos;. Work it out as a &apos;size_t&apos;, as in &apos;(size_t)y * width + x&apos;.</source>
        <translation>在这种尺寸的图像中，其索引会使“int”溢出。请用“size_t”计算，如“(size_t)y * width + x”。</translation>
    </message>
    <message>
        <source>Where &apos;%1&apos; is read does not follow from a work-item&apos;s place, so no reach holds for it. To run it in tiles, read near the pixel that is written.</source>
        <translation>读取“%1”的位置无法由工作项的位置推出，因此任何读取范围都不成立。要分块运行，请只在所写像素附近读取。</translation>
    </message>
    <message>
        <source>A work-item reads rows of &apos;%1&apos; that others write. To run it in tiles, read one image and write another.</source>
        <translation>工作项读取了“%1”中由其他工作项写入的行。要分块运行，请读取一幅图像，写入另一幅。</translation>
    </message>
    <message>
        <source>A work-item may write &apos;%1&apos; away from its own place. To run it in tiles, let each write its own pixel, and read from within its reach.</source>
        <translation>工作项可能在自身位置之外写入“%1”。要分块运行，请让每个工作项只写自己的像素，并在读取范围内读取。</translation>
    </message>
    <message>
        <source>It is not clear where &apos;%1&apos; reads and writes. To run it in tiles, index its images in plain functions, or write it as a pixel filter.</source>
        <translation>无法确定“%1”的读写位置。要分块运行，请在普通函数中索引图像，或将它写成像素滤镜。</translation>
    </message>
    <message>
        <source>With these values the pass &apos;%1&apos; does not run, so it has no pixels to read.</source>
        <translation>在这些取值下 Pass“%1”不会运行，因此没有可读取的像素。</translation>
    </message>
    <message>
        <source>With these values no pass that makes pixels runs.</source>
        <translation>在这些取值下，没有任何生成像素的 Pass 会运行。</translation>
    </message>
    <message>
        <source>The result would be %1x%2. The limit is 16 gigapixels, with sides under ten million.</source>
        <translation>结果将为 %1x%2。上限为 160 亿像素，且边长小于一千万。</translation>
    </message>
    <message>
        <source>To run it in tiles, say how far from p it reads: add &apos;// @reach N&apos;, or give --reach N.</source>
        <translation>要分块运行，请说明读取位置距 p 多远：添加“// @reach N”，或给出 --reach N。</translation>
    </message>
    <message>
        <source>To run it in tiles, use p in place of get_global_id, get_group_id and the launch&apos;s size.</source>
        <translation>要分块运行，请用 p 代替 get_global_id、get_group_id 和启动尺寸。</translation>
    </message>
    <message>
        <source>To run it in tiles, say where the result&apos;s pixels come from: add &apos;// @from X, Y&apos;.</source>
        <translation>要分块运行，请说明结果像素的来源：添加“// @from X, Y”。</translation>
    </message>
    <message>
        <source>A result of another size runs in tiles only with &apos;@edge repeat&apos; or &apos;@edge zero&apos;.</source>
        <translation>尺寸不同的结果只有在使用“@edge repeat”或“@edge zero”时才能分块运行。</translation>
    </message>
    <message>
        <source>A pass that may write anywhere cannot run in tiles. Return its pixel, or give it @pixels.</source>
        <translation>可写入任意位置的 Pass 无法分块运行。请让它返回像素，或为它加上 @pixels。</translation>
    </message>
    <message>
        <source>A pass that repeats cannot run in tiles.</source>
        <translation>重复执行的 Pass 无法分块运行。</translation>
    </message>
    <message>
        <source>To run it in tiles, fill buffers in a pass that makes no pixels, and mark them const in &apos;%1&apos;.</source>
        <translation>要分块运行，请在不生成像素的 Pass 中填充缓冲区，并在“%1”中将其标为 const。</translation>
    </message>
    <message>
        <source>A pass over @items that reads a picture cannot run in tiles.</source>
        <translation>使用 @items 且读取图像的 Pass 无法分块运行。</translation>
    </message>
    <message>
        <source>A filter that changes the size and fills a buffer from pixels cannot run in tiles.</source>
        <translation>既改变尺寸又用像素填充缓冲区的滤镜无法分块运行。</translation>
    </message>
    <message>
        <source>To run it in tiles, give each side of &apos;%1&apos; the length of the input&apos;s or of the result&apos;s.</source>
        <translation>要分块运行，请让“%1”每条边的长度与输入或结果的对应边相同。</translation>
    </message>
    <message>
        <source>The size of a result may depend on the parameters and the input&apos;s size only.</source>
        <translation>结果的尺寸只能取决于参数和输入的尺寸。</translation>
    </message>
    <message>
        <source>Not even one pixel with the margins that the filters reach fits into the device&apos;s memory. Allow more with --memory, or reach less far.</source>
        <translation>设备内存连一个像素及滤镜所需的边距都容纳不下。请用 --memory 放宽限制，或缩小读取范围。</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>as written</source>
        <translation>按原样</translation>
    </message>
    <message>
        <source>Cannot remove &apos;%1&apos;: %2.</source>
        <translation>无法删除“%1”：%2。</translation>
    </message>
    <message>
        <source>Cannot remember the tuning in &apos;%1&apos;: %2.</source>
        <translation>无法将调优结果保存到“%1”：%2。</translation>
    </message>
    <message>
        <source>Lampwork&apos;s own kernels do not compile on %1: %2</source>
        <translation>Lampwork 自带的内核无法在 %1 上编译：%2</translation>
    </message>
    <message>
        <source>A group of %1x%2 is too large: %3 runs at most %4 work-items of this kernel in one.</source>
        <translation>%1x%2 的工作组过大：%3 在一个工作组中最多运行此内核的 %4 个工作项。</translation>
    </message>
    <message>
        <source>This needs %1 bytes of local memory, and %2 has %3.</source>
        <translation>这需要 %1 字节的局部内存，而 %2 只有 %3 字节。</translation>
    </message>
    <message>
        <source>@%1 takes a width and a height, not &apos;%2&apos;.</source>
        <translation>@%1 需要宽度和高度，而不是“%2”。</translation>
    </message>
    <message>
        <source>@%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>@%1 应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>Unknown annotation @%1.</source>
        <translation>未知注解 @%1。</translation>
    </message>
    <message>
        <source>An expression may have at most %1 tokens.</source>
        <translation>表达式最多可有 %1 个记号。</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos; in the expression.</source>
        <translation>表达式中出现意外的“%1”。</translation>
    </message>
    <message>
        <source>The expression is incomplete.</source>
        <translation>表达式不完整。</translation>
    </message>
    <message numerus="yes">
        <source>There is no function &apos;%1&apos; of %n argument(s).</source>
        <translation>
            <numerusform>不存在带 %n 个参数的函数“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>One expression is expected here, not a list.</source>
        <translation>此处应为单个表达式，而不是列表。</translation>
    </message>
    <message>
        <source>This file is for kernel format %1, and this Lampwork knows format 1.</source>
        <translation>此文件使用内核格式 %1，而此 Lampwork 只支持格式 1。</translation>
    </message>
    <message>
        <source>Unknown name &apos;%1&apos; in the expression.</source>
        <translation>表达式中有未知名称“%1”。</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; closes nothing.</source>
        <translation>此“%1”没有对应的左括号。</translation>
    </message>
    <message>
        <source>Brackets may be nested at most %1 deep.</source>
        <translation>括号最多可嵌套 %1 层。</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; is never closed.</source>
        <translation>此“%1”没有闭合。</translation>
    </message>
    <message>
        <source>Unknown filter &apos;%1&apos;.</source>
        <translation>未知滤镜“%1”。</translation>
    </message>
    <message>
        <source>&apos;lampwork filters&apos; lists them.</source>
        <translation>“lampwork filters”可列出所有滤镜。</translation>
    </message>
    <message>
        <source>A kernel may have at most %1 arguments.</source>
        <translation>内核最多可有 %1 个参数。</translation>
    </message>
    <message>
        <source>A binding is ARGUMENT=ROLE, as in &apos;src=input&apos;, not &apos;%1&apos;.</source>
        <translation>绑定的形式为 参数=角色（如“src=input”），而不是“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no argument &apos;%2&apos;.</source>
        <translation>“%1”没有参数“%2”。</translation>
    </message>
    <message>
        <source>There is no role &apos;%1&apos;.</source>
        <translation>不存在角色“%1”。</translation>
    </message>
    <message>
        <source>The roles are: %1.</source>
        <translation>可用的角色有：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the %2, as it is declared &apos;%3&apos;.</source>
        <translation>“%1”声明为“%3”，因此不能用作 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a pointer, and the host&apos;s addresses mean nothing on the device. Take &apos;T* %1, int width, int height&apos; in its place, where T is the type of a pixel, and reach a pixel as &apos;%1[y * width + x]&apos;.</source>
        <translation>“%1”含有指针，而主机地址在设备上没有意义。请改用“T* %1, int width, int height”（T 为像素类型），并用“%1[y * width + x]”访问像素。</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; is not defined. Add the line &apos;typedef unsigned char %1;&apos;.</source>
        <translation>类型“%1”未定义。请添加一行“typedef unsigned char %1;”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the image&apos;s width. A @default makes it a parameter.</source>
        <translation>“%1”是图像的宽度。加上 @default 可使它成为可调参数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the image&apos;s height. A @default makes it a parameter.</source>
        <translation>“%1”是图像的高度。加上 @default 可使它成为可调参数。</translation>
    </message>
    <message>
        <source>No usual size of group suits the local memory of &apos;%1&apos;. Give its size with a line such as &apos;// @group 16 16&apos;.</source>
        <translation>常用的工作组大小都与“%1”的局部内存不匹配。请用“// @group 16 16”这样的一行指定大小。</translation>
    </message>
    <message>
        <source>A sampler can only repeat or mirror with coordinates from 0 to 1: add &apos;normalized&apos;.</source>
        <translation>采样器只有在坐标为 0 到 1 时才能重复或镜像：请加上“normalized”。</translation>
    </message>
    <message>
        <source>@format takes a layout such as rgba8, bgr8, gray16 or rgb32f, and after it perhaps the value of white, not &apos;%1&apos;.</source>
        <translation>@format 需要 rgba8、bgr8、gray16 或 rgb32f 这样的布局，其后可跟白色的值，而不是“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds &apos;%2&apos;, which cannot be %3.</source>
        <translation>“%1”存放的是“%2”，不可能是 %3。</translation>
    </message>
    <message>
        <source>A CUDA texture or surface cannot hold %1.</source>
        <translation>CUDA 纹理或表面无法存放 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives integers, and only floats can be sampled &apos;linear&apos;.</source>
        <translation>“%1”返回整数，而只有浮点数才能以“linear”方式采样。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given coordinates from 0 to 1, so it is normalized, nearest and clamped to the edge. @sampler changes that.</source>
        <translation>“%1”使用 0 到 1 的坐标，因此按归一化坐标、最近邻、钳位到边缘的方式采样。可用 @sampler 更改。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unnormalized, nearest and clamped to the edge. @sampler changes that.</source>
        <translation>“%1”按非归一化坐标、最近邻、钳位到边缘的方式采样。可用 @sampler 更改。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken as %2.</source>
        <translation>“%1”被视为 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has one channel, since only .x is used.</source>
        <translation>只用到了 .x，因此“%1”为单通道。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is RGBA.</source>
        <translation>“%1”为 RGBA。</translation>
    </message>
    <message>
        <source>It holds the file&apos;s code values.</source>
        <translation>它存放文件的码值。</translation>
    </message>
    <message>
        <source>Its values run from 0 to %1.</source>
        <translation>其取值范围为 0 到 %1。</translation>
    </message>
    <message>
        <source>The kernel runs once for each colour channel.</source>
        <translation>内核对每个颜色通道各运行一次。</translation>
    </message>
    <message>
        <source>@format changes that.</source>
        <translation>可用 @format 更改。</translation>
    </message>
    <message>
        <source>Lampwork could not follow all of &apos;%1&apos;. Check the notes on how it is bound.</source>
        <translation>Lampwork 未能完全分析“%1”。请核对有关其绑定方式的说明。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; writes no image: nothing is stored for each pixel. If an argument is its result, say so with a line such as &apos;// @bind %2=output&apos;.</source>
        <translation>“%1”不写出图像：没有逐像素写入任何内容。如果某个参数是结果，请用“// @bind %2=output”这样的一行说明。</translation>
    </message>
    <message>
        <source>There is nothing to run: define a __global__ function.</source>
        <translation>没有可运行的内容：请定义一个 __global__ 函数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no template.</source>
        <translation>“%1”不是模板。</translation>
    </message>
    <message>
        <source>Say which runs with a line such as &apos;// @kernel %1&apos;, or as FILE:%1.</source>
        <translation>请用“// @kernel %1”这样的一行，或以 文件:%1 的形式指定运行哪一个。</translation>
    </message>
    <message>
        <source>The file has several kernels: %1.</source>
        <translation>文件中有多个内核：%1。</translation>
    </message>
    <message>
        <source>There is no kernel &apos;%1&apos;.</source>
        <translation>不存在内核“%1”。</translation>
    </message>
    <message>
        <source>The file has: %1.</source>
        <translation>文件中有：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a template.</source>
        <translation>“%1”是模板。</translation>
    </message>
    <message>
        <source>The template arguments &apos;%1&apos; lack their &apos;&gt;&apos;.</source>
        <translation>模板实参“%1”缺少“&gt;”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs more template arguments, as in &apos;// @kernel %2&apos;.</source>
        <translation>“%1”需要更多模板实参，如“// @kernel %2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets room for %2 elements. @count changes that.</source>
        <translation>已为“%1”分配 %2 个元素的空间。可用 @count 更改。</translation>
    </message>
    <message>
        <source>@shared is for CUDA. A __local argument takes a @count.</source>
        <translation>@shared 用于 CUDA。__local 参数应使用 @count。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets %2 bytes of dynamic shared memory. @shared changes that.</source>
        <translation>已为“%1”分配 %2 字节的动态共享内存。可用 @shared 更改。</translation>
    </message>
    <message>
        <source>The rows differ from the width by an amount that depends on &apos;%1&apos; in a way that Lampwork cannot follow. Make the row&apos;s length an argument &apos;int pitch&apos;.</source>
        <translation>行长与宽度之差取决于“%1”，而 Lampwork 无法分析其关系。请将行长改为参数“int pitch”。</translation>
    </message>
    <message>
        <source>The rows of &apos;%1&apos; start at multiples of %2 bytes.</source>
        <translation>“%1”的各行按 %2 字节对齐。</translation>
    </message>
    <message>
        <source>The rows of &apos;%1&apos; are longer than the width, so it gets a border that repeats its edge.</source>
        <translation>“%1”的行比宽度长，因此为它加上了重复边缘像素的边框。</translation>
    </message>
    <message>
        <source>The rows of &apos;%1&apos; are not as long as the width, and a result has the input&apos;s size.</source>
        <translation>“%1”的行长与宽度不同，而结果的尺寸应与输入相同。</translation>
    </message>
    <message>
        <source>To allow for a border, add %1.</source>
        <translation>要留出边框，请添加 %1。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>&apos;%1&apos; multiplies the index of a pixel, so it is the number of channels.</source>
        <translation>“%1”与像素索引相乘，因此它是通道数。</translation>
    </message>
    <message>
        <source>A normalized or repeating sampler would give other values in a tile. Use coordinates in pixels, with a sampler that clamps.</source>
        <translation>归一化或重复寻址的采样器在分块中会得到不同的值。请使用像素坐标和钳位寻址的采样器。</translation>
    </message>
    <message>
        <source>All work-items share the scratch memory &apos;%1&apos;, so the kernel cannot run in tiles. Use local memory, or leave it out.</source>
        <translation>所有工作项共用临时内存“%1”，因此内核无法分块运行。请改用局部内存，或将其去掉。</translation>
    </message>
    <message>
        <source>The planes of &apos;%1&apos; lie a whole image apart, so it cannot be cut into tiles. Interleave its channels, or write the kernel for one plane.</source>
        <translation>“%1”的各平面相隔一整幅图像，因此无法分块。请交错存放各通道，或针对单个平面编写内核。</translation>
    </message>
    <message>
        <source>One work-item does the whole image. To run it in tiles, give each pixel or row its own.</source>
        <translation>整幅图像由一个工作项处理。要分块运行，请为每个像素或每行分配一个工作项。</translation>
    </message>
    <message>
        <source>One work-item or group goes down the whole image. To run it in tiles, give each pixel or row its own.</source>
        <translation>一个工作项或工作组自上而下遍历整幅图像。要分块运行，请为每个像素或每行分配一个工作项。</translation>
    </message>
    <message>
        <source>Atomic operations may join work-items from all over the image, so the kernel cannot run in tiles. Let each work-item gather its own pixel.</source>
        <translation>原子操作可能关联整幅图像各处的工作项，因此内核无法分块运行。请让每个工作项自行汇总其像素。</translation>
    </message>
    <message>
        <source>To run it in tiles, take its place from blockIdx or get_global_id, and use no assembly.</source>
        <translation>要分块运行，请从 blockIdx 或 get_global_id 获取位置，且不要使用汇编。</translation>
    </message>
    <message>
        <source>All work-items share the variable &apos;%1&apos;, so the kernel cannot run in tiles. Make it const.</source>
        <translation>所有工作项共用变量“%1”，因此内核无法分块运行。请将它声明为 const。</translation>
    </message>
    <message>
        <source>@group contradicts the kernel&apos;s reqd_work_group_size, which is %1x%2.</source>
        <translation>@group 与内核的 reqd_work_group_size (%1x%2) 矛盾。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; runs in groups of %2x%3. &apos;// @group W H&apos; changes that.</source>
        <translation>“%1”以 %2x%3 的工作组运行。可用“// @group W H”更改。</translation>
    </message>
    <message>
        <source>How many pixels a group of &apos;%1&apos; covers depends on an argument. Give the number of work-items with a line such as &apos;// @items ceil(width / (group.x - 2 * radius)) * group.x, ceil(height / (group.y - 2 * radius)) * group.y&apos;.</source>
        <translation>“%1”的一个工作组处理多少像素取决于某个参数。请用“// @items ceil(width / (group.x - 2 * radius)) * group.x, ceil(height / (group.y - 2 * radius)) * group.y”这样的一行给出工作项数。</translation>
    </message>
    <message>
        <source>@items takes an expression for each of at most three dimensions.</source>
        <translation>@items 需要为每个维度给出一个表达式，最多三个维度。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts inside the image, so it gets no work-items for the border.</source>
        <translation>“%1”从图像内部开始，因此不为边框分配工作项。</translation>
    </message>
    <message>
        <source>It is not clear which pixels a work-item of &apos;%1&apos; is for. Give their number in each dimension with a line such as &apos;// @items width, height&apos;.</source>
        <translation>无法确定“%1”的工作项负责哪些像素。请用“// @items width, height”这样的一行给出各维度的工作项数。</translation>
    </message>
    <message>
        <source>Groups are one work-item deep. Take the channel from blockIdx.z or get_global_id(2).</source>
        <translation>工作组的深度为一个工作项。请从 blockIdx.z 或 get_global_id(2) 获取通道。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses one dimension, so it gets width x height work-items.</source>
        <translation>“%1”只使用一个维度，因此分配 宽 x 高 个工作项。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets a work-item for each row.</source>
        <translation>“%1”每行分配一个工作项。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets a work-item for each column.</source>
        <translation>“%1”每列分配一个工作项。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets %2 work-items for each pixel.</source>
        <translation>“%1”每个像素分配 %2 个工作项。</translation>
    </message>
    <message>
        <source>Each work-item of &apos;%1&apos; covers %2x%3 pixels.</source>
        <translation>“%1”的每个工作项处理 %2x%3 个像素。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is true or false, not &apos;%2&apos;.</source>
        <translation>“%1”应为 true 或 false，而不是“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one of %2, not &apos;%3&apos;.</source>
        <translation>“%1”应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a number, not &apos;%2&apos;.</source>
        <translation>“%1”需要一个数，而不是“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a whole number, not &apos;%2&apos;.</source>
        <translation>“%1”需要一个整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 is out of range for &apos;%2&apos;, which goes from %3 to %4.</source>
        <translation>%1 超出了“%2”的范围（%3 到 %4）。</translation>
    </message>
    <message>
        <source>%1 (%2 pixels)</source>
        <translation>%1（%2 像素）</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n value(s), but &apos;%2&apos; has %3.</source>
        <translation>
            <numerusform>“%1”需要 %n 个值，但“%2”有 %3 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>This filter has none.</source>
        <translation>此滤镜没有参数。</translation>
    </message>
    <message>
        <source>This filter has: %1.</source>
        <translation>此滤镜的参数有：%1。</translation>
    </message>
    <message>
        <source>Unknown parameter &apos;%1&apos;.</source>
        <translation>未知参数“%1”。</translation>
    </message>
    <message>
        <source>Only a @pass can repeat. Let &apos;filter&apos; return what that leaves.</source>
        <translation>只有 @pass 才能重复。请让“filter”返回它的结果。</translation>
    </message>
    <message>
        <source>@while takes the name of one of this pass&apos;s buffers, and needs a @repeat with the most turns.</source>
        <translation>@while 需要此 Pass 某个缓冲区的名称，并需要用 @repeat 给出最大轮数。</translation>
    </message>
    <message>
        <source>@items takes one or two numbers.</source>
        <translation>@items 需要一个或两个数。</translation>
    </message>
    <message>
        <source>The buffer &apos;%1&apos; must be a __global pointer to numbers, vectors or structs.</source>
        <translation>缓冲区“%1”必须是指向数值、向量或结构体的 __global 指针。</translation>
    </message>
    <message>
        <source>The @output &apos;%1&apos; must point at one number.</source>
        <translation>@output“%1”必须指向单个数。</translation>
    </message>
    <message>
        <source>@%1 takes two expressions, with a comma between them.</source>
        <translation>@%1 需要两个表达式，以逗号分隔。</translation>
    </message>
    <message>
        <source>There is nothing to run: define &apos;float4 filter(Image src, int2 p)&apos;, or a __kernel.</source>
        <translation>没有可运行的内容：请定义“float4 filter(Image src, int2 p)”或一个 __kernel。</translation>
    </message>
    <message>
        <source>This @result is ignored: it would take two expressions, the result&apos;s width and height.</source>
        <translation>此 @result 被忽略：它需要两个表达式，即结果的宽度和高度。</translation>
    </message>
    <message>
        <source>This argument needs a name.</source>
        <translation>此参数需要名称。</translation>
    </message>
    <message>
        <source>Local memory needs a size: give &apos;%1&apos; fixed bounds, or a @count such as &apos;group.x * group.y&apos;.</source>
        <translation>局部内存需要指定大小：请为“%1”给出固定长度，或“group.x * group.y”这样的 @count。</translation>
    </message>
    <message>
        <source>The table &apos;%1&apos; must be __constant or __global.</source>
        <translation>表“%1”必须是 __constant 或 __global。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was declared on line %2. Here it needs the same type and no annotations.</source>
        <translation>“%1”已在第 %2 行声明。此处的类型必须相同，且不能带注解。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs an int2 argument for its pixel.</source>
        <translation>“%1”需要一个表示像素位置的 int2 参数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must either return a float4, or be void and write to an Output argument.</source>
        <translation>“%1”必须返回 float4，或者返回 void 并写入 Output 参数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; never returns its pixel.</source>
        <translation>“%1”从未返回像素。</translation>
    </message>
    <message>
        <source>With @pixels or @block, &apos;%1&apos; must write to an Output argument.</source>
        <translation>使用 @pixels 或 @block 时，“%1”必须写入 Output 参数。</translation>
    </message>
    <message>
        <source>Declare local memory among the arguments of &apos;%1&apos;, as in &apos;__local float4 tile[18][18]&apos;.</source>
        <translation>请在“%1”的参数中声明局部内存，如“__local float4 tile[18][18]”。</translation>
    </message>
    <message>
        <source>This is a pixel filter: it has no kernels to pick from and no arguments to bind.</source>
        <translation>这是像素滤镜：没有可选的内核，也没有可绑定的参数。</translation>
    </message>
    <message>
        <source>%1: %2 bytes, aligned to %3, in OpenCL C; %4 bytes, aligned to %5, in CUDA C++</source>
        <translation>%1：在 OpenCL C 中为 %2 字节，按 %3 对齐；在 CUDA C++ 中为 %4 字节，按 %5 对齐</translation>
    </message>
    <message>
        <source>%1 holds no numbers.</source>
        <translation>%1 中没有数字。</translation>
    </message>
    <message>
        <source>There are more than %1 rows or columns.</source>
        <translation>行数或列数超过了 %1。</translation>
    </message>
    <message>
        <source>The file has a second table, and only one can be used.</source>
        <translation>文件中有第二个表，但只能使用一个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be DOMAIN_MIN or DOMAIN_MAX.</source>
        <translation>“%1”应为 DOMAIN_MIN 或 DOMAIN_MAX。</translation>
    </message>
    <message>
        <source>A .cube table needs a LUT_3D_SIZE or a LUT_1D_SIZE.</source>
        <translation>.cube 表需要 LUT_3D_SIZE 或 LUT_1D_SIZE。</translation>
    </message>
    <message>
        <source>This size calls for %1 colours, and the table has %2.</source>
        <translation>此大小需要 %1 种颜色，而表中有 %2 种。</translation>
    </message>
    <message>
        <source>The domain&apos;s minimum must be below its maximum.</source>
        <translation>定义域的最小值必须小于最大值。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message numerus="yes">
        <source>There should be %n number(s), not %1.</source>
        <translation>
            <numerusform>应有 %n 个数，而不是 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The size must be from 2 to %1.</source>
        <translation>大小必须在 2 到 %1 之间。</translation>
    </message>
    <message>
        <source>The table &apos;%1&apos; is not set. Give its file or its numbers.</source>
        <translation>未设置表“%1”。请给出其文件或数值。</translation>
    </message>
    <message>
        <source>@tune takes the name of a constant, as in &apos;enum { RUN = 8 };&apos;, and the whole numbers to try.</source>
        <translation>@tune 需要常量的名称（如“enum { RUN = 8 };”中的常量）以及要尝试的整数。</translation>
    </message>
    <message>
        <source>A filter may have at most %1 parameters.</source>
        <translation>滤镜最多可有 %1 个参数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a pointer inside an argument. The host&apos;s addresses mean nothing on the device, so make it a kernel argument of its own, or an array of fixed length such as &apos;%2 %3[16]&apos;.</source>
        <translation>“%1”是参数内部的指针。主机地址在设备上没有意义，请将它改为独立的内核参数，或“%2 %3[16]”这样的定长数组。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the type &apos;%2&apos;, which Lampwork cannot pass. It passes numbers, vectors, enums, and structs and arrays of those.</source>
        <translation>“%1”的类型为“%2”，Lampwork 无法传递。可传递的是数值、向量、枚举，以及由它们组成的结构体和数组。</translation>
    </message>
    <message>
        <source>@%1 does not suit &apos;%2&apos;, which is a bool.</source>
        <translation>@%1 不适用于 bool 类型的“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>@%1 does not suit &apos;%2&apos;, which holds %n number(s).</source>
        <translation>
            <numerusform>@%1 不适用于含 %n 个数的“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>@choice takes the names to choose from.</source>
        <translation>@choice 需要各选项的名称。</translation>
    </message>
    <message>
        <source>The range does not fit a &apos;%1&apos;.</source>
        <translation>该范围超出了“%1”的表示范围。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no @default, so it starts at %2.</source>
        <translation>“%1”没有 @default，因此初始值为 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is larger than the 1 MB that an argument may hold.</source>
        <translation>“%1”超过了单个参数 1 MB 的上限。</translation>
    </message>
    <message>
        <source>@value fills numbers, vectors and arrays of them, not &apos;%1&apos;.</source>
        <translation>@value 可填充数值、向量及其数组，而不能填充“%1”。</translation>
    </message>
    <message>
        <source>@value takes one expression, or one for each lane of &apos;%1&apos;.</source>
        <translation>@value 需要一个表达式，或为“%1”的每个分量各给一个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a @value but no length. Add @count to it.</source>
        <translation>“%1”有 @value 但没有长度。请为它加上 @count。</translation>
    </message>
    <message>
        <source>The @count of structs must be a constant.</source>
        <translation>结构体的 @count 必须是常量。</translation>
    </message>
    <message>
        <source>@specialize is for a number or a vector.</source>
        <translation>@specialize 只用于数值或向量。</translation>
    </message>
    <message>
        <source>The table &apos;%1&apos; is not set. Give its numbers, as in -p %1=1,2,1, or work them out with a line such as &apos;// @arg %1 @count 9 @value 1 / 9&apos;.</source>
        <translation>未设置表“%1”。请给出其数值（如 -p %1=1,2,1），或用“// @arg %1 @count 9 @value 1 / 9”这样的一行来计算。</translation>
    </message>
    <message>
        <source>With these values the expression gives no finite number.</source>
        <translation>在这些取值下，表达式的结果不是有限数。</translation>
    </message>
    <message>
        <source>With these values a side is %1, which is too long.</source>
        <translation>在这些取值下，有一条边为 %1，过长。</translation>
    </message>
    <message>
        <source>The @value of &apos;%1&apos; depends on itself.</source>
        <translation>“%1”的 @value 依赖于其自身。</translation>
    </message>
    <message>
        <source>Only numbers and vectors of up to four can be shown. Name a field or an element.</source>
        <translation>只能显示数值和最多四个分量的向量。请指定某个字段或元素。</translation>
    </message>
    <message>
        <source>The expression cannot call &apos;%1&apos;, which leads to its own line.</source>
        <translation>表达式不能调用“%1”，因为它会执行到表达式自己所在的行。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is in no function of this kernel.</source>
        <translation>%2 的第 %1 行不在此内核的任何函数中。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would change a variable, and with it the picture.</source>
        <translation>“%1”会修改变量，从而改变图像。</translation>
    </message>
    <message>
        <source>The expression has a stray &apos;%1&apos;.</source>
        <translation>表达式中有多余的“%1”。</translation>
    </message>
    <message>
        <source>The expression is not complete.</source>
        <translation>表达式不完整。</translation>
    </message>
    <message>
        <source>OpenCL&apos;s %1 failed with %2.</source>
        <translation>OpenCL 的 %1 失败：%2。</translation>
    </message>
    <message>
        <source>code %1</source>
        <translation>代码 %1</translation>
    </message>
    <message>
        <source>No OpenCL platform is installed. Install your GPU&apos;s driver, or PoCL (pocl-opencl-icd) to run on the CPU.</source>
        <translation>未安装 OpenCL 平台。请安装 GPU 的驱动，或安装 PoCL (pocl-opencl-icd) 以在 CPU 上运行。</translation>
    </message>
    <message>
        <source>No OpenCL platform has a device.</source>
        <translation>所有 OpenCL 平台都没有设备。</translation>
    </message>
    <message>
        <source>A .cu file runs on CUDA only, and the backend is OpenCL.</source>
        <translation>.cu 文件只能在 CUDA 上运行，而当前后端是 OpenCL。</translation>
    </message>
    <message>
        <source>%1 cannot hold %2 in one piece; its limit is %3.</source>
        <translation>%1 无法一次性分配 %2；其上限为 %3。</translation>
    </message>
    <message>
        <source>An image2d_t on %1 is at most %2x%3 pixels.</source>
        <translation>%1 上的 image2d_t 最大为 %2x%3 像素。</translation>
    </message>
    <message>
        <source>%1 has no out-of-order queue. Use the schedule &apos;queues&apos;.</source>
        <translation>%1 没有乱序队列。请使用调度方式“queues”。</translation>
    </message>
    <message>
        <source>OpenCL cannot share device memory between processes.</source>
        <translation>OpenCL 无法在进程之间共享设备内存。</translation>
    </message>
    <message>
        <source>A condition takes 64-bit integers, and &apos;%1&apos; is none.</source>
        <translation>条件需要 64 位整数，而“%1”不是。</translation>
    </message>
    <message>
        <source>%1 is not one character.</source>
        <translation>%1 不是单个字符。</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos; in a condition.</source>
        <translation>条件中出现意外的“%1”。</translation>
    </message>
    <message>
        <source>The condition is incomplete.</source>
        <translation>条件不完整。</translation>
    </message>
    <message>
        <source>The condition divides by zero.</source>
        <translation>条件中出现除以零。</translation>
    </message>
    <message>
        <source>The condition is nested more than %1 deep.</source>
        <translation>条件的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>This comment has no closing */.</source>
        <translation>此注释缺少结尾的 */。</translation>
    </message>
    <message>
        <source>This string has no closing %1.</source>
        <translation>此字符串缺少结尾的 %1。</translation>
    </message>
    <message>
        <source>The parameters of macro &apos;%1&apos; must be different names between commas, followed by &apos;)&apos;.</source>
        <translation>宏“%1”的形参必须是以逗号分隔且互不相同的名称，并以“)”结束。</translation>
    </message>
    <message>
        <source>&apos;##&apos; needs something on both sides.</source>
        <translation>“##”两侧都必须有内容。</translation>
    </message>
    <message>
        <source>&apos;#&apos; must be followed by a parameter of the macro.</source>
        <translation>“#”之后必须是宏的形参。</translation>
    </message>
    <message>
        <source>__VA_OPT__ needs parentheses, and cannot be nested.</source>
        <translation>__VA_OPT__ 需要括号，且不能嵌套。</translation>
    </message>
    <message>
        <source>Expected the name of a macro.</source>
        <translation>此处应为宏名。</translation>
    </message>
    <message>
        <source>Pasting &apos;%1&apos; and &apos;%2&apos; does not give one token.</source>
        <translation>拼接“%1”和“%2”得不到单个记号。</translation>
    </message>
    <message>
        <source>The call of macro &apos;%1&apos; has no closing &apos;)&apos;.</source>
        <translation>宏“%1”的调用缺少结尾的“)”。</translation>
    </message>
    <message>
        <source>Wrong number of arguments: macro &apos;%1&apos; takes %2 and is given %3.</source>
        <translation>实参个数错误：宏“%1”需要 %2 个，但给出了 %3 个。</translation>
    </message>
    <message>
        <source>Macro calls are nested more than %1 deep.</source>
        <translation>宏调用的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Macros expand to more than %1 tokens.</source>
        <translation>宏展开后超过 %1 个记号。</translation>
    </message>
    <message>
        <source>The source and its includes have more than %1 characters.</source>
        <translation>源代码及其包含的文件超过 %1 个字符。</translation>
    </message>
    <message>
        <source>This conditional has no #endif.</source>
        <translation>此条件指令缺少 #endif。</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>缺少结尾的引号。</translation>
    </message>
    <message>
        <source>Stray &apos;%1&apos;.</source>
        <translation>多余的“%1”。</translation>
    </message>
    <message>
        <source>Stray control character %1.</source>
        <translation>多余的控制字符 %1。</translation>
    </message>
    <message>
        <source>The source has more than %1 tokens.</source>
        <translation>源代码超过 %1 个记号。</translation>
    </message>
    <message>
        <source>Unknown directive &apos;#%1&apos;.</source>
        <translation>未知指令“#%1”。</translation>
    </message>
    <message>
        <source>Macro &apos;%1&apos; is defined again, differently.</source>
        <translation>宏“%1”被重新定义，且定义不同。</translation>
    </message>
    <message>
        <source>Conditionals are nested more than %1 deep.</source>
        <translation>条件指令的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>#%1 without #if.</source>
        <translation>#%1 没有对应的 #if。</translation>
    </message>
    <message>
        <source>#%1 after #else.</source>
        <translation>#%1 出现在 #else 之后。</translation>
    </message>
    <message>
        <source>Expected a file name in quotes or angle brackets.</source>
        <translation>此处应为用引号或尖括号括起的文件名。</translation>
    </message>
    <message>
        <source>The source has more than %1 includes.</source>
        <translation>源代码包含文件的次数超过 %1。</translation>
    </message>
    <message>
        <source>Includes are nested more than %1 deep.</source>
        <translation>文件包含的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Cannot find the include file &apos;%1&apos;.</source>
        <translation>找不到包含文件“%1”。</translation>
    </message>
    <message>
        <source>Cannot find the include file &apos;%1&apos;; going on without it.</source>
        <translation>找不到包含文件“%1”；将忽略它并继续。</translation>
    </message>
    <message>
        <source>_Pragma takes one string in parentheses.</source>
        <translation>_Pragma 需要一个放在括号中的字符串。</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>文件大于 %1 MB</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; is not available on CUDA. Use the OpenCL backend.</source>
        <translation>类型“%1”在 CUDA 上不可用。请使用 OpenCL 后端。</translation>
    </message>
    <message>
        <source>A vector of %1 has no component &apos;%2&apos;.</source>
        <translation>%1 维向量没有分量“%2”。</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>On CUDA this needs a declaration of its own.</source>
        <translation>在 CUDA 上，此处需要单独声明。</translation>
    </message>
    <message>
        <source>On CUDA designators may skip at most %1 elements.</source>
        <translation>在 CUDA 上，指派符最多可跳过 %1 个元素。</translation>
    </message>
    <message>
        <source>On CUDA a designator must be one field&apos;s name or one plain number.</source>
        <translation>在 CUDA 上，指派符必须是单个字段名或单个普通数字。</translation>
    </message>
    <message numerus="yes">
        <source>A vector of %1 is given %n component(s).</source>
        <translation>
            <numerusform>为 %1 维向量给出了 %n 个分量。</numerusform>
        </translation>
    </message>
    <message>
        <source>A component cannot be assigned twice at once.</source>
        <translation>不能同时对一个分量赋值两次。</translation>
    </message>
    <message>
        <source>an expression</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>On CUDA a statement expression cannot return.</source>
        <translation>在 CUDA 上，语句表达式中不能使用 return。</translation>
    </message>
    <message>
        <source>Unknown type name &apos;%1&apos;.</source>
        <translation>未知类型名“%1”。</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>an attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; is not available on CUDA.</source>
        <translation>属性“%1”在 CUDA 上不可用。</translation>
    </message>
    <message>
        <source>The code is nested more than %1 deep.</source>
        <translation>代码的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Expected &apos;;&apos; after &apos;%1&apos;.</source>
        <translation>“%1”之后应有“;”。</translation>
    </message>
    <message>
        <source>Expected %1 before &apos;%2&apos;.</source>
        <translation>“%2”之前应有%1。</translation>
    </message>
    <message>
        <source>Expected %1 at the end of the source.</source>
        <translation>源代码末尾应有%1。</translation>
    </message>
    <message>
        <source>A stack may use at most %1 images.</source>
        <translation>一个滤镜栈最多可使用 %1 幅图像。</translation>
    </message>
    <message>
        <source>%1 gave a garbled answer. A kernel may have written outside its memory.</source>
        <translation>%1 返回了损坏的应答。可能有内核越界写入了内存。</translation>
    </message>
    <message>
        <source>The worker</source>
        <translation>工作进程</translation>
    </message>
    <message>
        <source>the compiler failed, with signal %1 (%2)</source>
        <translation>编译器失败，信号 %1（%2）</translation>
    </message>
    <message>
        <source>it exited with status %1</source>
        <translation>进程以状态 %1 退出</translation>
    </message>
    <message>
        <source>a segmentation fault, from reading or writing outside its memory</source>
        <translation>因越界读写内存而发生段错误</translation>
    </message>
    <message>
        <source>the driver aborted, as some do when memory runs out</source>
        <translation>驱动异常中止（某些驱动在内存不足时会如此）</translation>
    </message>
    <message>
        <source>it was killed, from outside or for lack of memory</source>
        <translation>进程被外部终止，或因内存不足而被终止</translation>
    </message>
    <message>
        <source>signal %1 (%2)</source>
        <translation>信号 %1（%2）</translation>
    </message>
    <message>
        <source>Cannot start the worker: %1</source>
        <translation>无法启动工作进程：%1</translation>
    </message>
    <message>
        <source>(%1 more bytes were left out)</source>
        <translation>（另有 %1 字节已省略）</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Stopped at the timeout of %1 s, while compiling.</source>
        <translation>编译期间达到 %1 秒的时限，已停止。</translation>
    </message>
    <message>
        <source>Stopped at the timeout of %1 s.</source>
        <translation>达到 %1 秒的时限，已停止。</translation>
    </message>
    <message>
        <source>%1 crashed: %2.</source>
        <translation>%1 崩溃：%2。</translation>
    </message>
    <message>
        <source>the image&apos;s depth</source>
        <translation>图像的位深</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open Kernel</source>
        <translation>打开内核</translation>
    </message>
    <message>
        <source>Save Kernel As</source>
        <translation>内核另存为</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>处理前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>处理后</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no step that is switched on.</source>
        <translation>“%1”中没有已启用的步骤。</translation>
    </message>
    <message>
        <source>%1 must be an object.</source>
        <translation>%1 必须是对象。</translation>
    </message>
    <message>
        <source>%1 must be a string.</source>
        <translation>%1 必须是字符串。</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 必须是列表。</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 必须是数字。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>%1 must be a list of strings.</source>
        <translation>%1 必须是字符串列表。</translation>
    </message>
    <message>
        <source>%1 must be a string, a number or a list of numbers.</source>
        <translation>%1 必须是字符串、数字或数字列表。</translation>
    </message>
    <message>
        <source>%1 has neither a &quot;filter&quot; nor a &quot;text&quot;.</source>
        <translation>%1 既没有 &quot;filter&quot;，也没有 &quot;text&quot;。</translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is neither &quot;%1&quot; nor &quot;%2&quot;.</source>
        <translation>其 &quot;format&quot; 既不是 &quot;%1&quot;，也不是 &quot;%2&quot;。</translation>
    </message>
    <message>
        <source>It is of format version %1, from a newer Lampwork. This one reads up to version %2.</source>
        <translation>其格式版本为 %1，来自更新版本的 Lampwork。当前版本最高可读取版本 %2。</translation>
    </message>
    <message>
        <source>It has no &quot;%1&quot;.</source>
        <translation>其中缺少 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Its JSON is damaged at line %1: %2.</source>
        <translation>其 JSON 在第 %1 行损坏：%2。</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;. %2</source>
        <translation>无法读取“%1”。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not saved: it would be too large to open again. Save its longest kernels as files first.</source>
        <translation>“%1”未保存：文件将大到无法再次打开。请先把其中最长的内核另存为文件。</translation>
    </message>
    <message>
        <source>This kernel came with the file, and does not run until you have seen it.</source>
        <translation>此内核随文件而来，在您查看之前不会运行。</translation>
    </message>
    <message>
        <source>The kernel %1 is missing, so its step does not run. %2</source>
        <translation>缺少内核 %1，因此其步骤不会运行。%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>This image is too large for the clipboard. Save it as a file.</source>
        <translation>此图像太大，无法放入剪贴板。请将其保存为文件。</translation>
    </message>
    <message>
        <source>There is no result, because a filter failed.</source>
        <translation>有滤镜运行失败，因此没有结果。</translation>
    </message>
    <message>
        <source>A journal of unsaved work is damaged. It is kept as %1.</source>
        <translation>一份未保存工作的恢复日志已损坏，已保留为 %1。</translation>
    </message>
    <message>
        <source>Unsaved work is not journalled: cannot lock a file in %1.</source>
        <translation>未保存的工作不会写入恢复日志：无法锁定 %1 中的文件。</translation>
    </message>
    <message>
        <source>Unsaved work is not journalled: %1: %2.</source>
        <translation>未保存的工作不会写入恢复日志：%1：%2。</translation>
    </message>
    <message>
        <source>A project has a stack of its own, and takes neither -f nor --recipe.</source>
        <translation>项目有自己的滤镜栈，不接受 -f 或 --recipe。</translation>
    </message>
    <message>
        <source>The window&apos;s GL context is on neither GLX nor EGL.</source>
        <translation>窗口的 GL 上下文既不基于 GLX，也不基于 EGL。</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>&amp;Go to Panel</source>
        <translation>转到面板(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Name the folder to export into, with -o.</source>
        <translation>请用 -o 指定导出到的文件夹。</translation>
    </message>
    <message>
        <source>Name a filter to export, with -f.</source>
        <translation>请用 -f 指定要导出的滤镜。</translation>
    </message>
    <message>
        <source>Nothing was written, since these files in &apos;%1&apos; would be replaced: %2. Choose another folder, or add --overwrite.</source>
        <translation>未写入任何内容，因为“%1”中的这些文件会被覆盖：%2。请选择其他文件夹，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>Exported the project for %1 to &apos;%2&apos;. Its README.md says how to build it.</source>
        <translation>已将 %1 工程导出到“%2”。构建方法见其中的 README.md。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a file, and an export needs a folder.</source>
        <translation>“%1”是文件，而导出需要文件夹。</translation>
    </message>
    <message>
        <source>The export would replace &apos;%1&apos;, which it is made from. Choose another folder.</source>
        <translation>导出会覆盖其来源文件“%1”。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Cannot make the folder &apos;%1&apos;.</source>
        <translation>无法创建文件夹“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is CUDA C++, so it can be exported for CUDA only.</source>
        <translation>“%1”是 CUDA C++，因此只能导出为 CUDA 工程。</translation>
    </message>
    <message>
        <source>Two CUDA kernels of the stack define &apos;%1&apos;, and one program cannot hold both. Rename it in one of them.</source>
        <translation>滤镜栈中有两个 CUDA 内核都定义了“%1”，无法放入同一个程序。请在其中一个里改名。</translation>
    </message>
    <message>
        <source>There is no filter to export.</source>
        <translation>没有可导出的滤镜。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2. An exported program keeps whole numbers of up to 53 bits.</source>
        <translation>“%1”为 %2。导出的程序最多只能保存 53 位的整数。</translation>
    </message>
    <message>
        <source>An exported program cannot pass a &apos;%1&apos;.</source>
        <translation>导出的程序无法传递“%1”。</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds above 0 and up to a million, not &apos;%1&apos;.</source>
        <translation>--timeout 需要大于 0 且不超过一百万的秒数，而不是“%1”。</translation>
    </message>
    <message>
        <source>One of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>Use its float form, such as M_PI_F or FLT_MAX</source>
        <translation>请使用其 float 形式，如 M_PI_F 或 FLT_MAX</translation>
    </message>
    <message>
        <source>&apos;%1&apos; runs past the image&apos;s edge or skips a barrier there, so the image&apos;s sides are extended to multiples of %2x%3.</source>
        <translation>“%1”会越过图像边缘或在边缘处跳过屏障，因此图像的边长被扩展为 %2x%3 的倍数。</translation>
    </message>
    <message>
        <source>With this watch the pixel comes out differently, so the expression may be changing a variable.</source>
        <translation>加上此监视后像素结果不同，表达式可能改变了某个变量。</translation>
    </message>
    <message>
        <source>The expression crashed or did not end. The kernel runs without it.</source>
        <translation>表达式崩溃或未结束。去掉它后内核可以运行。</translation>
    </message>
    <message>
        <source>A work-item paints all its pixels with its last value.</source>
        <translation>每个工作项用其最后一个值绘制它的所有像素。</translation>
    </message>
    <message>
        <source>Only one of a pixel&apos;s work-items is painted.</source>
        <translation>每个像素只绘制其中一个工作项的值。</translation>
    </message>
    <message>
        <source>Each pixel shows its last value.</source>
        <translation>每个像素显示其最后一个值。</translation>
    </message>
    <message>
        <source>Only the run for blue is painted.</source>
        <translation>只绘制蓝色通道的那次运行。</translation>
    </message>
    <message>
        <source>The kernel writes integers, which hide NaN, infinity and clipping. Watch the value before it is stored.</source>
        <translation>内核写入的是整数，因此看不到 NaN、无穷大和截断。请监视存储之前的值。</translation>
    </message>
    <message>
        <source>The kernel works in place, which hides unwritten pixels.</source>
        <translation>内核就地处理，因此看不到未写入的像素。</translation>
    </message>
    <message>
        <source>Watch one expression at a time, or make a vector of several.</source>
        <translation>一次只能监视一个表达式，也可以把多个表达式组成向量。</translation>
    </message>
    <message>
        <source>The watched expression</source>
        <translation>被监视的表达式</translation>
    </message>
    <message>
        <source>%1 took too long, so what follows was given the image without it.</source>
        <translation>%1 耗时过长，因此后续滤镜得到的是未经它处理的图像。</translation>
    </message>
    <message>
        <source>Unedited presets were not checked, to leave the time to the other kernels: %1.</source>
        <translation>未修改的预设未作检查，以便把时间留给其他内核：%1。</translation>
    </message>
    <message>
        <source>This arose on the small %1 copy, and not in what was run of the real %2 image. If the kernel or its values need a larger image than the copy, it may not occur there.</source>
        <translation>此问题出现在 %1 的小副本上，而不是在 %2 真实图像已运行的部分中。如果内核或其参数值需要比副本更大的图像，它在真实图像上可能不会发生。</translation>
    </message>
    <message>
        <source>It grows with the image, so write @reach in terms of &apos;width&apos; and &apos;height&apos;, or leave it out.</source>
        <translation>它随图像增大，因此请用 &apos;width&apos; 和 &apos;height&apos; 来表示 @reach，或者将其省略。</translation>
    </message>
    <message>
        <source>The measured reach is %1.</source>
        <translation>测得的读取范围为 %1。</translation>
    </message>
    <message>
        <source>If it follows a parameter, write that in place of the number.</source>
        <translation>如果它随某个参数变化，请用该参数代替这个数字。</translation>
    </message>
    <message>
        <source>Change its expression so that these values give at least %1.</source>
        <translation>请修改其表达式，使这些值至少得出 %1。</translation>
    </message>
    <message>
        <source>the first and the last group at %1, not extended to whole groups, for barriers</source>
        <translation>%1 下的第一个和最后一个工作组（未扩展到整数个工作组，检查屏障）</translation>
    </message>
    <message>
        <source>%1 This was in Oclgrind, on a %2 image.</source>
        <translation>%1 这发生在 Oclgrind 中，图像为 %2。</translation>
    </message>
    <message>
        <source>Lampwork&apos;s ordinary runs hide this, by extending the image to whole groups.</source>
        <translation>Lampwork 的普通运行会把图像扩展到整数个工作组，从而掩盖此问题。</translation>
    </message>
    <message>
        <source>Out-of-bounds read of &apos;%1&apos; at (%2, %3); the valid range is (0, 0) to (%4, %5).</source>
        <translation>越界读取 &apos;%1&apos;，位置 (%2, %3)；有效范围为 (0, 0) 到 (%4, %5)。</translation>
    </message>
    <message>
        <source>Out-of-bounds write to &apos;%1&apos; at (%2, %3); the valid range is (0, 0) to (%4, %5).</source>
        <translation>越界写入 &apos;%1&apos;，位置 (%2, %3)；有效范围为 (0, 0) 到 (%4, %5)。</translation>
    </message>
    <message>
        <source>An uninitialised value goes into the result, or into a place to read or write.</source>
        <translation>未初始化的值进入了结果，或被用作读写位置。</translation>
    </message>
    <message>
        <source>An uninitialised value is given to a built-in function.</source>
        <translation>未初始化的值被传给了内置函数。</translation>
    </message>
    <message>
        <source>%1 This was on the ordinary device, while the reach was measured at %2x%3. The checked runs did not meet the fault, so its line is unknown; another image or &apos;lampwork debug --timeout&apos; may find it.</source>
        <translation>%1 这发生在普通设备上，当时正以 %2x%3 测量读取范围。检查运行未遇到该故障，因此不知其所在行；换一幅图像或使用 &apos;lampwork debug --timeout&apos; 或许能找到。</translation>
    </message>
    <message>
        <source>The compiler sees &apos;%1&apos; read on line %2 without having been set.</source>
        <translation>编译器发现 &apos;%1&apos; 在第 %2 行未经赋值就被读取。</translation>
    </message>
    <message>
        <source>Cannot tell whether &apos;%1&apos; is done: its record &apos;%2&apos; is unreadable, or from a newer Lampwork.</source>
        <translation>无法判断“%1”是否已完成：其记录“%2”无法读取，或来自更新版本的 Lampwork。</translation>
    </message>
    <message>
        <source>Cannot keep the record of &apos;%1&apos; in &apos;%2&apos;: %3.</source>
        <translation>无法将“%1”的记录保存到“%2”：%3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed while the batch was saving it, and counts as done.</source>
        <translation>“%1”在批处理保存它时发生了变化，视为已完成。</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %n other file(s).</source>
        <translation>
            <numerusform>已略过 %n 个其他文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n file(s) for earlier results, not for inputs.</source>
        <translation>
            <numerusform>已将 %n 个文件视为先前的结果，而非输入。</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an input, and would be replaced.</source>
        <translation>“%1”是输入文件，将会被覆盖。</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: it leads to a name that is not UTF-8.</source>
        <translation>无法写入“%1”：它指向的名称不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be replaced, and is inside a folder that the batch reads.</source>
        <translation>“%1”将会被覆盖，且位于批处理读取的文件夹中。</translation>
    </message>
    <message>
        <source>Write elsewhere, or add --in-place or --overwrite to replace it.</source>
        <translation>请写入其他位置，或加上 --in-place 或 --overwrite 以覆盖它。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) as done already.</source>
        <translation>
            <numerusform>已跳过 %n 个已完成的文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>--metadata is all or none, not &apos;%1&apos;.</source>
        <translation>--metadata 应为 all 或 none，而不是“%1”。</translation>
    </message>
    <message>
        <source>--background takes a colour such as 1,0.5,0 or #ff8000 or black, not &apos;%1&apos;.</source>
        <translation>--background 需要一个颜色，如 1,0.5,0、#ff8000 或 black，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 did not start (%2)</source>
        <translation>%1 未能启动（%2）</translation>
    </message>
    <message>
        <source>its decoder crashed (%1)</source>
        <translation>解码器已崩溃（%1）</translation>
    </message>
    <message>
        <source>its decoder ended with status %1</source>
        <translation>解码器以状态 %1 退出</translation>
    </message>
    <message>
        <source>%1-bit samples of format %2</source>
        <translation>格式为 %2 的 %1 位采样</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 颜色</translation>
    </message>
    <message>
        <source>The colour profile cannot be used, so colours are taken as sRGB.</source>
        <translation>颜色配置文件无法使用，因此颜色按 sRGB 处理。</translation>
    </message>
    <message>
        <source>a colour profile that cannot be used</source>
        <translation>无法使用的颜色配置文件</translation>
    </message>
    <message>
        <source>samples of type &apos;%1&apos;</source>
        <translation>“%1”类型的采样</translation>
    </message>
    <message>
        <source>light in transparent pixels</source>
        <translation>透明像素中的光</translation>
    </message>
    <message>
        <source>Its position on the map was left out, since the picture had to be turned.</source>
        <translation>由于图像必须旋转，已略去其地图位置。</translation>
    </message>
    <message>
        <source>its position on the map</source>
        <translation>地图位置</translation>
    </message>
    <message numerus="yes">
        <source>%n further page(s) or frame(s)</source>
        <translation>
            <numerusform>另外 %n 页或帧</numerusform>
        </translation>
    </message>
    <message>
        <source>this variant of the format is unsupported (%1)</source>
        <translation>不支持该格式的这一变体（%1）</translation>
    </message>
    <message>
        <source>an unknown block, %1</source>
        <translation>未知数据块 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s) after its picture</source>
        <translation>
            <numerusform>图像之后的 %n 个字节</numerusform>
        </translation>
    </message>
    <message>
        <source>the name or type of %1</source>
        <translation>%1 的名称或类型</translation>
    </message>
    <message>
        <source>pixels outside its display window</source>
        <translation>显示窗口之外的像素</translation>
    </message>
    <message>
        <source>its place on a larger canvas</source>
        <translation>在更大画布上的位置</translation>
    </message>
    <message>
        <source>deep pixels</source>
        <translation>深度像素（deep pixels）</translation>
    </message>
    <message>
        <source>a sequence without a still picture</source>
        <translation>没有静态图像的序列</translation>
    </message>
    <message>
        <source>libjxl cannot decode it, and gives no reason</source>
        <translation>libjxl 无法解码，且未给出原因</translation>
    </message>
    <message>
        <source>The file has further pictures. The first was used.</source>
        <translation>文件中还有其他图像。已使用第一幅。</translation>
    </message>
    <message>
        <source>Its %1 is damaged, and was left out.</source>
        <translation>其 %1 数据已损坏，已略去。</translation>
    </message>
    <message>
        <source>damaged %1</source>
        <translation>已损坏的 %1 数据</translation>
    </message>
    <message>
        <source>a description of its layout</source>
        <translation>布局描述</translation>
    </message>
    <message>
        <source>the TIFF tag %1</source>
        <translation>TIFF 标签 %1</translation>
    </message>
    <message>
        <source>pictures in subdirectories</source>
        <translation>子目录中的图像</translation>
    </message>
    <message>
        <source>a camera&apos;s raw data that LibRaw does not know</source>
        <translation>LibRaw 无法识别的相机原始数据</translation>
    </message>
    <message>
        <source>compression %1</source>
        <translation>压缩方式 %1</translation>
    </message>
    <message>
        <source>replacing it would lose %1. Save the result as a new file</source>
        <translation>覆盖它将丢失以下内容：%1。请将结果另存为新文件</translation>
    </message>
    <message>
        <source>it is not in the format that its name says, and its own cannot be written</source>
        <translation>文件的格式与其名称不符，且无法写入其实际格式</translation>
    </message>
    <message>
        <source>its depth</source>
        <translation>位深度</translation>
    </message>
    <message>
        <source>The file was saved without %1.</source>
        <translation>文件已保存，但不含以下内容：%1。</translation>
    </message>
    <message>
        <source>Colours were converted to sRGB, since %1 is written without an ICC profile.</source>
        <translation>由于写入 %1 时不带 ICC 配置文件，颜色已转换为 sRGB。</translation>
    </message>
    <message>
        <source>The tone curve was undone, since %1 holds linear light.</source>
        <translation>由于 %1 存储线性光，已去除色调曲线。</translation>
    </message>
    <message>
        <source>The picture was laid over a background, since %1 is written without alpha.</source>
        <translation>由于写入 %1 时不带 Alpha，图像已叠加到背景上。</translation>
    </message>
    <message>
        <source>its scale and offset</source>
        <translation>比例和偏移</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may move pixels. If it does not, add &apos;// @distorts no&apos; to it</source>
        <translation>“%1”可能会移动像素。如果不会，请在其中加上“// @distorts no”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; distorts the picture</source>
        <translation>“%1”会使图像变形</translation>
    </message>
    <message>
        <source>its position on the map (%1)</source>
        <translation>地图位置（%1）</translation>
    </message>
    <message>
        <source>its pixel size (%1)</source>
        <translation>像素尺寸（%1）</translation>
    </message>
    <message>
        <source>its position on the map (only TIFF holds one)</source>
        <translation>地图位置（只有 TIFF 能存储）</translation>
    </message>
    <message>
        <source>its pixel size (%1 cannot hold it)</source>
        <translation>像素尺寸（%1 无法存储）</translation>
    </message>
    <message>
        <source>its maker note</source>
        <translation>厂商注释（MakerNote）</translation>
    </message>
    <message>
        <source>its %1 (%2 has no room for it)</source>
        <translation>%1（%2 容纳不下）</translation>
    </message>
    <message>
        <source>what only %1 holds, such as comments</source>
        <translation>只有 %1 能存储的内容（如注释）</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not UTF-8, which every name on the command line has to be.</source>
        <translation>“%1”不是 UTF-8 编码，而命令行中的所有名称都必须是 UTF-8。</translation>
    </message>
    <message>
        <source>Line %1 has bytes that are not UTF-8. Save the file as UTF-8.</source>
        <translation>第 %1 行含有非 UTF-8 字节。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you opened or saved it here. Overwriting it discards those changes.</source>
        <translation>自您在此打开或保存以来，%1 已在磁盘上被修改。覆盖它将丢弃这些修改。</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>另存为(&amp;A)...</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>%1 needs image files that have gone:</source>
        <translation>%1 所需的图像文件已不存在：</translation>
    </message>
    <message>
        <source>Their pixels are still in this window, and can be written beside it.</source>
        <translation>它们的像素仍在此窗口中，可以写到项目旁边。</translation>
    </message>
    <message>
        <source>&amp;Keep the Pixels</source>
        <translation>保留像素(&amp;K)</translation>
    </message>
    <message>
        <source>Save &amp;Without Them</source>
        <translation>保存但不含它们(&amp;W)</translation>
    </message>
    <message>
        <source>its extended attribute %1</source>
        <translation>扩展属性 %1</translation>
    </message>
    <message>
        <source>its group</source>
        <translation>所属组</translation>
    </message>
    <message>
        <source>its owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>The keyword &apos;%1&apos; is not supported.</source>
        <translation>不支持关键字“%1”。</translation>
    </message>
    <message>
        <source>This range contradicts DOMAIN_MIN and DOMAIN_MAX. Keep one of the two.</source>
        <translation>此范围与 DOMAIN_MIN 和 DOMAIN_MAX 矛盾。请只保留两者之一。</translation>
    </message>
    <message>
        <source>This header seems to put the output first. Head the two columns &apos;input,output&apos; or &apos;output,input&apos;.</source>
        <translation>此表头似乎把输出放在了前面。请将两列的表头写为“input,output”或“output,input”。</translation>
    </message>
    <message>
        <source>@%1 takes the lowest and the highest value, not &apos;%2&apos;.</source>
        <translation>@%1 需要最小值和最大值，而不是“%2”。</translation>
    </message>
    <message>
        <source>@slider must lie within @range.</source>
        <translation>@slider 必须在 @range 之内。</translation>
    </message>
    <message>
        <source>This comment is not UTF-8, and ends in a byte that may be a backslash, which would hide the next line. Save the file as UTF-8.</source>
        <translation>此注释不是 UTF-8 编码，且末尾的字节可能是反斜杠，会隐藏下一行。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>it is a binary file, or text that must be saved as UTF-8</source>
        <translation>这是二进制文件，或是需要保存为 UTF-8 的文本</translation>
    </message>
    <message>
        <source>it is a binary file or damaged %1</source>
        <translation>这是二进制文件或已损坏的 %1 文本</translation>
    </message>
    <message>
        <source>This has bytes that are not UTF-8. Save the file as UTF-8.</source>
        <translation>此处含有非 UTF-8 字节。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>its marked faces</source>
        <translation>已标记的人脸</translation>
    </message>
    <message>
        <source>a box that states no length</source>
        <translation>未声明长度的 box</translation>
    </message>
    <message>
        <source>its sound or depth map</source>
        <translation>声音或深度图</translation>
    </message>
    <message>
        <source>its scale of 0 to %1</source>
        <translation>0 到 %1 的取值范围</translation>
    </message>
    <message>
        <source>its OME-XML</source>
        <translation>OME-XML</translation>
    </message>
    <message>
        <source>a sparse file, with empty tiles</source>
        <translation>含有空分块的稀疏文件</translation>
    </message>
    <message>
        <source>the numbers of its palette&apos;s colours</source>
        <translation>调色板颜色的编号</translation>
    </message>
    <message>
        <source>its sensor model (RPC)</source>
        <translation>传感器模型（RPC）</translation>
    </message>
    <message>
        <source>grey with alpha</source>
        <translation>带 Alpha 的灰度</translation>
    </message>
    <message>
        <source>%1 Running on %2 instead.</source>
        <translation>%1 改为在 %2 上运行。</translation>
    </message>
    <message>
        <source>Try this: %1</source>
        <translation>可以这样解决：%1</translation>
    </message>
    <message>
        <source>Or this: %1</source>
        <translation>或者：%1</translation>
    </message>
    <message>
        <source>A driver crashed or hung while the display paths were tried.</source>
        <translation>尝试显示路径时，驱动程序崩溃或无响应。</translation>
    </message>
    <message>
        <source>There is no display, so no display path was tried.</source>
        <translation>没有显示器，因此未尝试任何显示路径。</translation>
    </message>
    <message>
        <source>None. %1</source>
        <translation>无。%1</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver from Debian&apos;s non-free component, and restart the machine.</source>
        <translation>请从 Debian 的 non-free 组件安装 NVIDIA 驱动程序，然后重启电脑。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver from RPM Fusion, and restart the machine.</source>
        <translation>请从 RPM Fusion 安装 NVIDIA 驱动程序，然后重启电脑。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver, and restart the machine.</source>
        <translation>请安装 NVIDIA 驱动程序，然后重启电脑。</translation>
    </message>
    <message>
        <source>Install NVRTC.</source>
        <translation>请安装 NVRTC。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s OpenCL.</source>
        <translation>请安装 NVIDIA 的 OpenCL。</translation>
    </message>
    <message>
        <source>Install a newer OpenCL driver from the device&apos;s maker.</source>
        <translation>请安装设备厂商提供的较新的 OpenCL 驱动程序。</translation>
    </message>
    <message>
        <source>Install ROCm&apos;s OpenCL.</source>
        <translation>请安装 ROCm 的 OpenCL。</translation>
    </message>
    <message>
        <source>%1 hides it.</source>
        <translation>%1 把它隐藏了。</translation>
    </message>
    <message>
        <source>Clear that variable.</source>
        <translation>请清除该变量。</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not list it.</source>
        <translation>NVIDIA 驱动程序没有列出它。</translation>
    </message>
    <message>
        <source>After a suspend, load the driver&apos;s module again.</source>
        <translation>如果刚从睡眠中唤醒，请重新加载驱动模块。</translation>
    </message>
    <message>
        <source>After an update of the driver, restart the machine.</source>
        <translation>如果刚更新了驱动程序，请重启电脑。</translation>
    </message>
    <message>
        <source>It is set aside for a virtual machine.</source>
        <translation>它已被留给虚拟机使用。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is not loaded.</source>
        <translation>未加载 NVIDIA 驱动程序。</translation>
    </message>
    <message>
        <source>The system has loaded no driver for it.</source>
        <translation>系统没有为它加载驱动程序。</translation>
    </message>
    <message>
        <source>Install its firmware, and restart the machine.</source>
        <translation>请安装它的固件，然后重启电脑。</translation>
    </message>
    <message>
        <source>You may not open %1.</source>
        <translation>你没有打开 %1 的权限。</translation>
    </message>
    <message>
        <source>Join the group that may, and log in again.</source>
        <translation>请加入有权限的用户组，然后重新登录。</translation>
    </message>
    <message>
        <source>No OpenCL driver offers it.</source>
        <translation>没有 OpenCL 驱动程序提供该设备。</translation>
    </message>
    <message>
        <source>Let OpenCL find all the drivers that are installed.</source>
        <translation>让 OpenCL 查找所有已安装的驱动程序。</translation>
    </message>
    <message>
        <source>Install PoCL.</source>
        <translation>请安装 PoCL。</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 无法使用。%2</translation>
    </message>
    <message>
        <source>%1 works: --device %2</source>
        <translation>%1 可用：--device %2</translation>
    </message>
    <message>
        <source>Launches are kept short, since it may drive a display.</source>
        <translation>它可能连接着显示器，因此每次启动内核都保持很短。</translation>
    </message>
    <message>
        <source>Display path: %1</source>
        <translation>显示路径：%1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>%1, at %2 with the driver %3</source>
        <translation>%1，位于 %2，驱动程序为 %3</translation>
    </message>
    <message>
        <source>Unless told otherwise, Lampwork runs on %1.</source>
        <translation>如果没有另行指定，Lampwork 在 %1 上运行。</translation>
    </message>
    <message>
        <source>No device works.</source>
        <translation>没有可用的设备。</translation>
    </message>
    <message>
        <source>This machine has no GPU that Lampwork can see.</source>
        <translation>Lampwork 在这台电脑上没有发现 GPU。</translation>
    </message>
    <message>
        <source>Install or update the graphics driver. With Mesa, LIBGL_ALWAYS_SOFTWARE=1 draws the window on the CPU. &apos;lampwork apply&apos; works without OpenGL.</source>
        <translation>请安装或更新显卡驱动程序。使用 Mesa 时，LIBGL_ALWAYS_SOFTWARE=1 会用 CPU 绘制窗口。&apos;lampwork apply&apos; 不需要 OpenGL。</translation>
    </message>
    <message>
        <source>NVRTC %1 is too old: Lampwork needs 11.7 or newer.</source>
        <translation>NVRTC %1 太旧：Lampwork 需要 11.7 或更新的版本。</translation>
    </message>
    <message>
        <source>%1 cannot be used through %2. %3</source>
        <translation>%1 无法通过 %2 使用。%3</translation>
    </message>
    <message>
        <source>The compiler does not say whether it defines &apos;%1&apos;: %2</source>
        <translation>编译器没有说明它是否定义了 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>It built no trial kernel in %1 s.</source>
        <translation>它在 %1 秒内没有编译出测试内核。</translation>
    </message>
    <message>
        <source>It cannot build a trial kernel: %1</source>
        <translation>它无法编译测试内核：%1</translation>
    </message>
    <message>
        <source>Its driver crashed while building a trial kernel.</source>
        <translation>它的驱动程序在编译测试内核时崩溃了。</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>display path</comment>
        <translation>复制</translation>
    </message>
    <message>
        <source>The window needs OpenGL 3.3, and the graphics driver offers only this: %1.</source>
        <translation>窗口需要 OpenGL 3.3，而显卡驱动程序只提供：%1。</translation>
    </message>
    <message>
        <source>The window needs OpenGL 3.3, and no OpenGL context could be made on Qt&apos;s platform &apos;%1&apos;.</source>
        <translation>窗口需要 OpenGL 3.3，但在 Qt 平台 &apos;%1&apos; 上无法创建 OpenGL 上下文。</translation>
    </message>
    <message>
        <source>This needs %1 work-items in the third dimension, and the limit is %2.</source>
        <translation>第三维需要 %1 个工作项，而上限是 %2。</translation>
    </message>
    <message>
        <source>This image needs %1 groups in the second dimension, and the limit is %2. To be launched in parts, the kernel must take its place from blockIdx or get_global_id.</source>
        <translation>这张图像在第二维需要 %1 个工作组，而上限是 %2。要分段启动，内核必须从 blockIdx 或 get_global_id 获取自己的位置。</translation>
    </message>
    <message>
        <source>On %1, local memory without a given size gets %2 bytes less, beside the kernel&apos;s own arrays.</source>
        <translation>在 %1 上，由于内核自己的数组也占用空间，未指定大小的局部内存会少 %2 字节。</translation>
    </message>
    <message>
        <source>Its driver, %1, has OpenCL %2, and Lampwork needs 1.2.</source>
        <translation>它的驱动程序 %1 只支持 OpenCL %2，而 Lampwork 需要 1.2。</translation>
    </message>
    <message>
        <source>Its driver, %1, has no compiler.</source>
        <translation>它的驱动程序 %1 没有编译器。</translation>
    </message>
    <message>
        <source>Device %1</source>
        <translation>设备 %1</translation>
    </message>
    <message>
        <source>&apos;lampwork doctor&apos; says what to install.</source>
        <translation>&apos;lampwork doctor&apos; 会说明需要安装什么。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own build of NVRTC, and add the export line to ~/.profile.</source>
        <translation>请安装 NVIDIA 官方构建的 NVRTC，并把 export 那一行加入 ~/.profile。</translation>
    </message>
    <message>
        <source>Use rusticl, which is Mesa&apos;s OpenCL, and add the export line to ~/.profile.</source>
        <translation>请使用 Mesa 的 OpenCL 实现 rusticl，并把 export 那一行加入 ~/.profile。</translation>
    </message>
    <message>
        <source>Install Intel&apos;s OpenCL, which serves its GPUs from Broadwell on.</source>
        <translation>请安装 Intel 的 OpenCL，它支持 Broadwell 及更新的 GPU。</translation>
    </message>
    <message>
        <source>Build Lampwork again, with the CUDA headers.</source>
        <translation>请带上 CUDA 头文件重新构建 Lampwork。</translation>
    </message>
    <message>
        <source>It runs on the old radeon driver, which ROCm does not support.</source>
        <translation>它使用旧的 radeon 驱动程序，而 ROCm 不支持该驱动。</translation>
    </message>
    <message>
        <source>PoCL is installed. Install it afresh, and see that its cache folder can be written.</source>
        <translation>PoCL 已安装。请重新安装它，并确认它的缓存文件夹可以写入。</translation>
    </message>
    <message>
        <source>No driver offers %1; &apos;lampwork doctor&apos; says what to install.</source>
        <translation>没有驱动程序提供 %1；&apos;lampwork doctor&apos; 会说明需要安装什么。</translation>
    </message>
    <message>
        <source>This kernel cannot be launched in parts, so a long run may freeze the display.</source>
        <translation>此内核无法分段启动，因此长时间运行可能会让显示卡住。</translation>
    </message>
    <message>
        <source>The code suggests groups of %1x%2, which are too large for this device.</source>
        <translation>代码暗示工作组大小为 %1x%2，这对此设备来说太大了。</translation>
    </message>
    <message>
        <source>--recipe is a whole stack. Give it once, and without -f or a filter&apos;s options.</source>
        <translation>--recipe 是完整的堆栈。只能给出一次，且不能与 -f 或滤镜的选项同用。</translation>
    </message>
    <message>
        <source>%1 belongs to a filter. Name one with -f.</source>
        <translation>%1 属于某个滤镜。请用 -f 指定一个。</translation>
    </message>
    <message>
        <source>--depth is 8, 16 or float, not &apos;%1&apos;.</source>
        <translation>--depth 应为 8、16 或 float，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 bands</source>
        <translation>%1 个波段</translation>
    </message>
    <message numerus="yes">
        <source>%n subsampled channel(s) could not be read.</source>
        <translation>
            <numerusform>无法读取 %n 个子采样通道。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subsampled channel(s)</source>
        <translation>
            <numerusform>%n 个子采样通道</numerusform>
        </translation>
    </message>
    <message>
        <source>Some pixels lack data in only some bands. Filters take the value that marks those as a measurement.</source>
        <translation>有些像素仅在部分波段中缺少数据。滤镜会把标记缺失的数值当作测量值。</translation>
    </message>
    <message>
        <source>its showing of zero as white</source>
        <translation>将零显示为白色的设置</translation>
    </message>
    <message>
        <source>Whole numbers beyond %1 were rounded to 32-bit floats. TIFF holds them exactly.</source>
        <translation>超过 %1 的整数已舍入为 32 位浮点数。TIFF 可以精确保存它们。</translation>
    </message>
    <message>
        <source>Its numbers reach %1, and were clamped to 0..%2. TIFF holds them all.</source>
        <translation>其数值达到 %1，已被限制在 0..%2。TIFF 可以完整保存。</translation>
    </message>
    <message numerus="yes">
        <source>%n band(s) besides the picture were left out, since %1 cannot hold them. TIFF and OpenEXR can.</source>
        <translation>
            <numerusform>图像之外的 %n 个波段已被省略，因为 %1 无法保存它们。TIFF 和 OpenEXR 可以。</numerusform>
        </translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, no step that is switched on leads to the result.</source>
        <translation>在“%1”中，没有任何已启用的步骤通向结果。</translation>
    </message>
    <message>
        <source>%1 must be &quot;@input&quot; or the &quot;@NAME&quot; of an earlier step.</source>
        <translation>%1 必须是 &quot;@input&quot; 或先前某个步骤的 &quot;@NAME&quot;。</translation>
    </message>
    <message>
        <source>A step&apos;s &quot;%1&quot; has no effect, since the file does not say &quot;version&quot;: 2.</source>
        <translation>步骤的 &quot;%1&quot; 不起作用，因为文件中没有写 &quot;version&quot;: 2。</translation>
    </message>
    <message>
        <source>Its &quot;depth&quot; must be 8, 16 or &quot;float&quot;.</source>
        <translation>其 &quot;depth&quot; 必须是 8、16 或 &quot;float&quot;。</translation>
    </message>
    <message>
        <source>The name needs a letter or a digit.</source>
        <translation>名称中需要有字母或数字。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 already. Choose another name.</source>
        <translation>“%1”已经是 %2。请另选一个名称。</translation>
    </message>
    <message>
        <source>The filter would not run.</source>
        <translation>该滤镜将无法运行。</translation>
    </message>
    <message>
        <source>%1 now uses @%2 in place of @%3.</source>
        <translation>%1 现在使用 @%2 代替 @%3。</translation>
    </message>
    <message>
        <source>A later step uses this one, so it needs a name.</source>
        <translation>后面的步骤用到了此步骤，因此它需要名称。</translation>
    </message>
    <message>
        <source>A name has letters, digits, &apos;-&apos; and &apos;_&apos;, and &apos;input&apos; is the image itself.</source>
        <translation>名称由字母、数字、“-”和“_”组成，而“input”指图像本身。</translation>
    </message>
    <message>
        <source>Another step is called &apos;%1&apos;.</source>
        <translation>另一个步骤已名为“%1”。</translation>
    </message>
    <message>
        <source>%1 now starts from @%2.</source>
        <translation>%1 现在从 @%2 开始。</translation>
    </message>
    <message>
        <source>The name @%1 was taken, so the new step is @%2.</source>
        <translation>名称 @%1 已被占用，因此新步骤名为 @%2。</translation>
    </message>
    <message>
        <source>This filter is made of others. Tune each of those.</source>
        <translation>此滤镜由其他滤镜组成。请分别调优它们。</translation>
    </message>
    <message>
        <source>The measured reach is %1, but the declared one is %2, so tiles would be made twice.</source>
        <translation>测得的读取范围为 %1，但声明的是 %2，因此分块会被计算两次。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; takes no picture, so it cannot be an earlier result.</source>
        <translation>%1：“%2”不接受图像，因此不能是先前的结果。</translation>
    </message>
    <message>
        <source>%1: Its mask could not be read.</source>
        <translation>%1：无法读取其蒙版。</translation>
    </message>
    <message>
        <source>%1 uses &apos;@%2&apos;, which is made by step %3. Only earlier results can be used.</source>
        <translation>%1 使用了由第 %3 步生成的“@%2”。只能使用先前的结果。</translation>
    </message>
    <message>
        <source>%1 uses &apos;@%2&apos;, and no step has that name.</source>
        <translation>%1 使用了“@%2”，但没有步骤叫这个名称。</translation>
    </message>
    <message>
        <source>Name a result with --as, or write a file of that name as &apos;./@%1&apos;.</source>
        <translation>请用 --as 为结果命名，或将同名文件写作“./@%1”。</translation>
    </message>
    <message>
        <source>%1 cannot be called &apos;%2&apos;. A name has letters, digits, &apos;-&apos; and &apos;_&apos;, and &apos;input&apos; is the image itself.</source>
        <translation>%1 不能名为“%2”。名称由字母、数字、“-”和“_”组成，而“input”指图像本身。</translation>
    </message>
    <message>
        <source>%1 cannot be called &apos;%2&apos;, since step %3 is.</source>
        <translation>%1 不能名为“%2”，因为第 %3 步已用此名称。</translation>
    </message>
    <message>
        <source>Step %1 (%2)</source>
        <translation>第 %1 步（%2）</translation>
    </message>
    <message>
        <source>%1 changes the size of the picture, so it can have no mask and no opacity.</source>
        <translation>%1 会改变图像大小，因此不能有蒙版或不透明度。</translation>
    </message>
    <message>
        <source>%1: Its mask is %2, and its input is %3. They must be of one size.</source>
        <translation>%1：其蒙版为 %2，而输入为 %3。两者大小必须相同。</translation>
    </message>
    <message>
        <source>%1: Its mask must be as large as its input.</source>
        <translation>%1：其蒙版必须与输入一样大。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was given another number of values than it takes.</source>
        <translation>给“%1”的数值个数与它所需的不同。</translation>
    </message>
    <message>
        <source>A pointer into an image cannot be followed from here. To run it in tiles, keep each in a variable of its own, and only index it, add to it or pass it to plain functions.</source>
        <translation>从这里起无法跟踪指向图像的指针。要分块运行，请将每个指针放在单独的变量中，并且只对其取下标、做加法或传给普通函数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has another size written into its code.</source>
        <translation>“%1”的代码中写定了另一个大小。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a square image.</source>
        <translation>“%1”需要正方形图像。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be as large as the input.</source>
        <translation>“%1”必须与输入一样大。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stops after %2 work-items.</source>
        <translation>“%1”在 %2 个工作项之后停止。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a length, and must not be 0.</source>
        <translation>“%1”是长度，不能为 0。</translation>
    </message>
    <message>
        <source>This image is too large for &apos;%1&apos;.</source>
        <translation>此图像对“%1”来说太大。</translation>
    </message>
    <message>
        <source>@%1 has no effect on &apos;%2&apos; here.</source>
        <translation>@%1 在此处对“%2”不起作用。</translation>
    </message>
    <message>
        <source>The range must lie within the step&apos;s own, from %1 to %2.</source>
        <translation>范围必须位于该步骤自身的范围之内，即 %1 到 %2。</translation>
    </message>
    <message>
        <source>Give it another @default.</source>
        <translation>请为它指定另一个 @default。</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>@step takes a filter and then its options, as in &apos;@step gaussian -p sigma=2&apos;.</source>
        <translation>@step 后面是滤镜及其选项，例如“@step gaussian -p sigma=2”。</translation>
    </message>
    <message>
        <source>A @step line has one filter and its options, and no use for &apos;%1&apos;.</source>
        <translation>一行 @step 包含一个滤镜及其选项，用不到“%1”。</translation>
    </message>
    <message>
        <source>@step starts a line of its own, after &apos;//&apos;.</source>
        <translation>@step 应在“//”之后独占一行。</translation>
    </message>
    <message>
        <source>@%1 has no effect on a filter that is made of steps.</source>
        <translation>@%1 对由步骤组成的滤镜不起作用。</translation>
    </message>
    <message>
        <source>-I and -D have no effect on the preset &apos;%1&apos;.</source>
        <translation>-I 和 -D 对预设“%1”不起作用。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be a step of itself.</source>
        <translation>“%1”将成为它自身的一个步骤。</translation>
    </message>
    <message>
        <source>Filters that are made of steps may be nested at most %1 deep.</source>
        <translation>由步骤组成的滤镜最多可嵌套 %1 层。</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; has errors.</source>
        <translation>步骤“%1”有错误。</translation>
    </message>
    <message>
        <source>A filter may have at most %1 steps in all.</source>
        <translation>一个滤镜总共最多可有 %1 个步骤。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the picture &apos;%2&apos;. Add -p %2=@NAME or -p %2=$%2.</source>
        <translation>“%1”需要图像“%2”。请添加 -p %2=@NAME 或 -p %2=$%2。</translation>
    </message>
    <message>
        <source>An earlier step is called &apos;%1&apos; already.</source>
        <translation>先前已有步骤名为“%1”。</translation>
    </message>
    <message>
        <source>No earlier step of this filter is called &apos;%1&apos;.</source>
        <translation>此滤镜中没有名为“%1”的先前步骤。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no parameter&apos;s name. That has letters, digits and &apos;_&apos;, and stands for a whole value.</source>
        <translation>“%1”不是参数名。参数名由字母、数字和“_”组成，并代表一个完整的值。</translation>
    </message>
    <message>
        <source>A picture is @NAME or $NAME here, and never a file such as &apos;%1&apos;.</source>
        <translation>此处的图像应为 @NAME 或 $NAME，不能是“%1”这样的文件。</translation>
    </message>
    <message>
        <source>A table is its numbers or $NAME here, and never a file such as &apos;%1&apos;.</source>
        <translation>此处的表格应为其数值或 $NAME，不能是“%1”这样的文件。</translation>
    </message>
    <message>
        <source>$%1 holds another kind of value than &apos;%2&apos; takes.</source>
        <translation>$%1 的值的类型与“%2”所需的不同。</translation>
    </message>
    <message>
        <source>@step has no effect in a file with code. Move the code to a file of its own, and name that in a further @step.</source>
        <translation>@step 在含有代码的文件中不起作用。请把代码移到单独的文件中，并在另一行 @step 中指定该文件。</translation>
    </message>
    <message>
        <source>--opacity takes a number from 0 to 1, not &apos;%1&apos;.</source>
        <translation>--opacity 需要 0 到 1 之间的数，而不是“%1”。</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; cannot be called &apos;%2&apos;. A name has letters, digits, &apos;-&apos; and &apos;_&apos;, and &apos;input&apos; is the image itself.</source>
        <translation>步骤“%1”不能名为“%2”。名称由字母、数字、“-”和“_”组成，而“input”指图像本身。</translation>
    </message>
    <message>
        <source>--from takes @input or the @NAME of an earlier step, not &apos;%1&apos;.</source>
        <translation>--from 需要 @input 或先前某个步骤的 @NAME，而不是“%1”。</translation>
    </message>
    <message>
        <source>--mask takes a file or the @NAME of an earlier step.</source>
        <translation>--mask 需要一个文件或先前某个步骤的 @NAME。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no picture, so it cannot take the result &apos;%2&apos;.</source>
        <translation>“%1”不是图像，因此不能接受结果“%2”。</translation>
    </message>
    <message>
        <source>Write a file of that name as &apos;./%1&apos;.</source>
        <translation>同名文件请写作“./%1”。</translation>
    </message>
    <message>
        <source>With these values a count or a side is %1, which cannot be.</source>
        <translation>使用这些值时，某个数量或边长为 %1，这是不可能的。</translation>
    </message>
    <message>
        <source>%1 needs all of a picture whose size is not its input&apos;s. Make them one size.</source>
        <translation>%1 需要完整读取一幅与其输入大小不同的图像。请使两者大小相同。</translation>
    </message>
    <message>
        <source>This filter reads beyond its tile whatever its reach, so it can run only on an image that fits the device.</source>
        <translation>无论读取范围多大，此滤镜都会读到分块之外，因此只能在设备容得下的图像上运行。</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs colour, and this image has %n band(s) that are filtered one by one.</source>
        <translation>
            <numerusform>%1 需要颜色，而此图像有 %n 个逐一处理的波段。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This filter reads at least %n pixel(s) from its own, and its reach is %1. That never changes the picture, but tiles have to be made again.</source>
        <translation>
            <numerusform>此滤镜读取的位置距自身像素至少 %n 个像素，而其读取范围为 %1。这不会改变图像，但分块必须重新计算。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give it a larger --reach.</source>
        <translation>请给出更大的 --reach。</translation>
    </message>
    <message>
        <source>Raise the @reach on this line.</source>
        <translation>请增大这一行的 @reach。</translation>
    </message>
    <message>
        <source>%1 works on colour, so it leaves the further bands as they are.</source>
        <translation>%1 处理的是颜色，因此其余波段保持不变。</translation>
    </message>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>signed %1-bit</source>
        <translation>有符号 %1 位</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>gray and alpha</source>
        <translation>灰度和 Alpha</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>RGBA</source>
        <translation>RGBA</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n further band(s)</source>
        <translation>
            <numerusform>%1，另有 %n 个波段</numerusform>
        </translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>%1:</source>
        <comment>the number of a band</comment>
        <translation>%1：</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The input&apos;s numbers reach %1, and this depth holds 0 to %2. Scale them with levels or auto-levels.</source>
        <translation>输入的数值达到 %1，而此位深只能容纳 0 到 %2。请用 levels 或 auto-levels 缩放它们。</translation>
    </message>
    <message>
        <source>An earlier result of that name is written &apos;@%1&apos;.</source>
        <translation>同名的先前结果应写作“@%1”。</translation>
    </message>
    <message>
        <source>a mask</source>
        <translation>蒙版</translation>
    </message>
    <message>
        <source>%1, in its part %2: %3</source>
        <translation>%1 的 %2 部分：%3</translation>
    </message>
    <message>
        <source>%1: The image &apos;%2&apos; is not set. Choose a file or an earlier result for it, as in -p %2=other.png or -p %2=@input.</source>
        <translation>%1：未设置图像“%2”。请为它选择文件或先前的结果，例如 -p %2=other.png 或 -p %2=@input。</translation>
    </message>
    <message>
        <source>%1 makes pixels transparent, which this image&apos;s bands cannot be. They keep the colour under it, which is 0 outside the picture.</source>
        <translation>%1 会使像素透明，而此图像的波段无法透明。它们保留其下的颜色，图像之外则为 0。</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; can have only one --mask. Combine the two in an earlier step, with blend.</source>
        <translation>步骤“%1”只能有一个 --mask。请在更早的步骤中用 blend 合并两者。</translation>
    </message>
    <message>
        <source>A work-item writes or reads the result away from its own place. To run it in tiles, let each write its own pixel, and read from another image.</source>
        <translation>某个工作项在其自身位置之外读写结果。要分块运行，请让每个工作项只写自己的像素，并从另一幅图像读取。</translation>
    </message>
    <message numerus="yes">
        <source>%1 would give colour to the %n band(s) beside this image&apos;s picture.</source>
        <translation>
            <numerusform>%1 会给图像之外的 %n 个波段着色。</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is bound like this:</source>
        <translation>“%1”的绑定如下：</translation>
    </message>
    <message>
        <source>&apos;%1&apos; writes no image, and no later step takes what it fills. To see a number, mark its argument @output; for a table, @csv.</source>
        <translation>“%1”不写入图像，后面也没有步骤使用它填充的内容。要查看数值，请为其参数标注 @output；若是表格，则用 @csv。</translation>
    </message>
    <message>
        <source>%1 uses &apos;@%2&apos;, and &apos;%3&apos; writes no argument of that name.</source>
        <translation>%1 使用了“@%2”，但“%3”没有写入同名参数。</translation>
    </message>
    <message>
        <source>%1 needs a picture, and &apos;@%2&apos; is a table.</source>
        <translation>%1 需要图像，而“@%2”是表格。</translation>
    </message>
    <message>
        <source>%1 holds &apos;%2&apos; as %3, and &apos;@%4&apos; is %5. Give both one @format.</source>
        <translation>%1 将“%2”存为 %3，而“@%4”是 %5。请为两者指定相同的 @format。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written at row %2, outside its %3 pixels of %4 and their spare rows.</source>
        <translation>“%1”在第 %2 行被写入，超出了其 %3 个 %4 像素及备用行。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is read at row %2, outside its %3 pixels of %4 and their spare rows.</source>
        <translation>“%1”在第 %2 行被读取，超出了其 %3 个 %4 像素及备用行。</translation>
    </message>
    <message>
        <source>An unsigned index falls below 0 there. Make it an &apos;int&apos;.</source>
        <translation>该处的无符号索引小于 0。请将其改为“int”。</translation>
    </message>
    <message>
        <source>If it has %1 channels, add &apos;// @arg %2 @format %3&apos;.</source>
        <translation>如果它有 %1 个通道，请添加“// @arg %2 @format %3”。</translation>
    </message>
    <message>
        <source>Check the parameters. If the result has another size than the input, add a line such as &apos;// @result 2 * input.x, 2 * input.y&apos;.</source>
        <translation>请检查参数。如果结果的尺寸与输入不同，请添加“// @result 2 * input.x, 2 * input.y”这样的一行。</translation>
    </message>
    <message>
        <source>Check the parameters. Keep the row inside, as in &apos;clamp(y, 0, height - 1)&apos;, or launch fewer work-items with a line such as &apos;// @items width / 2, height / 2&apos;.</source>
        <translation>请检查参数。将行号限制在图像内（如“clamp(y, 0, height - 1)”），或用“// @items width / 2, height / 2”这样的一行启动更少的工作项。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written at element %2, and its length is %3.</source>
        <translation>“%1”的第 %2 个元素被写入，而其长度为 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is read at element %2, and its length is %3.</source>
        <translation>“%1”的第 %2 个元素被读取，而其长度为 %3。</translation>
    </message>
    <message>
        <source>The index falls below 0. Check the parameters.</source>
        <translation>索引小于 0。请检查参数。</translation>
    </message>
    <message>
        <source>Check the parameters. If its groups are not meant to be %1, add a line such as &apos;// @group %2 %3&apos;.</source>
        <translation>请检查参数。如果工作组不应为 %1，请添加“// @group %2 %3”这样的一行。</translation>
    </message>
    <message>
        <source>Give it more numbers, or add &apos;// @bind %1=image&apos; if it is a picture.</source>
        <translation>请提供更多数值；如果它是图像，请添加“// @bind %1=image”。</translation>
    </message>
    <message>
        <source>Check the parameters, or give it more room with a line such as &apos;%1&apos;.</source>
        <translation>请检查参数，或用“%1”这样的一行为它分配更多空间。</translation>
    </message>
    <message>
        <source>The windows that are read from &apos;%1&apos; run past its end, so it gets a border that repeats its edge.</source>
        <translation>从“%1”读取的窗口越过了其末端，因此为它加上了重复边缘像素的边框。</translation>
    </message>
    <message>
        <source>Add one of these lines:</source>
        <translation>请添加以下其中一行：</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is bound as scratch memory, which holds zeros, and the kernel only reads it. Add &apos;// @bind %1=image&apos; for a picture, or &apos;// @bind %1=parameter&apos; for a table.</source>
        <translation>“%1”被绑定为全零的临时内存，而内核只读取它。若是图像，请添加“// @bind %1=image”；若是表格，请添加“// @bind %1=parameter”。</translation>
    </message>
    <message>
        <source>The checker could not follow all of &apos;%1&apos; at %2. It found no fault in the rest.</source>
        <translation>检查器未能在 %2 下完整跟踪“%1”。其余部分未发现错误。</translation>
    </message>
    <message>
        <source>The checker followed all of &apos;%1&apos; at %2, and found no fault.</source>
        <translation>检查器已在 %2 下完整跟踪“%1”，未发现错误。</translation>
    </message>
    <message>
        <source>The checker followed &apos;%1&apos; at %2, and found no fault. It could not judge the accesses that depend on data, on these lines: %3.</source>
        <translation>检查器已在 %2 下跟踪“%1”，未发现错误。它无法判断以下各行中取决于数据的访问：%3。</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 sampling %2</source>
        <translation>%1 的采样方式为 %2</translation>
    </message>
    <message>
        <source>in groups of %1x%2</source>
        <translation>工作组为 %1x%2</translation>
    </message>
    <message>
        <source>The code does not show for sure which of the colours of &apos;%1&apos; is red.</source>
        <translation>代码没有明确表明 &apos;%1&apos; 的哪个颜色是红色。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and the kernel writes %3x%4 pixels of it. Give the size of the result with a line such as &apos;// @result %3, %4&apos;.</source>
        <translation>“%1”的尺寸为 %2，而内核写入了 %3x%4 个像素。请用“// @result %3, %4”这样的一行给出结果的尺寸。</translation>
    </message>
    <message>
        <source>The launch has %1 work-items, and those after them would write more of &apos;%2&apos;, from pixel %3, %4 on. Give their number with a line such as &apos;// @items %5&apos;.</source>
        <translation>此次启动有 %1 个工作项，而其后的工作项还会从像素 %3, %4 起继续写入“%2”。请用“// @items %5”这样的一行给出工作项数量。</translation>
    </message>
    <message>
        <source>The host code makes the size of the groups follow &apos;%1&apos;. Give both, with lines such as &apos;// @group 16 %2&apos; and &apos;// @arg %1 @value group.%3&apos;.</source>
        <translation>主机代码中工作组的大小取决于“%1”。请同时指定两者，例如“// @group 16 %2”和“// @arg %1 @value group.%3”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts at what the host code gives it. @default changes that.</source>
        <translation>“%1”的初始值取自主机代码。可用 @default 更改。</translation>
    </message>
    <message>
        <source>The host code gives &apos;%1&apos; one kind of edge at its sides and another above and below, and Lampwork has one for all four.</source>
        <translation>主机代码为“%1”的左右两侧和上下两侧指定了不同的边缘方式，而 Lampwork 四边只用一种。</translation>
    </message>
    <message>
        <source>As at the sides</source>
        <translation>与左右两侧相同</translation>
    </message>
    <message>
        <source>As above and below</source>
        <translation>与上下两侧相同</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is sampled as the host code says: %2. @sampler changes that.</source>
        <translation>“%1”按主机代码的设置采样：%2。可用 @sampler 更改。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not used like an image of the input&apos;s size with 1 to 4 channels. If it is one, say how it holds a pixel with a line such as &apos;// @arg %1 @format rgba8&apos;.</source>
        <translation>&apos;%1&apos; 的用法不像与输入同样大小、有 1 到 4 个通道的图像。如果它是图像，请用 &apos;// @arg %1 @format rgba8&apos; 这样的一行说明它如何存放像素。</translation>
    </message>
    <message>
        <source>Both &apos;%1&apos; and &apos;%2&apos; are written, and either may be the result.</source>
        <translation>“%1”和“%2”都被写入，两者都可能是结果。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is used like packed YUV 4:2:2, which Lampwork cannot make. It has NV12 and I420.</source>
        <translation>&apos;%1&apos; 的用法像打包的 YUV 4:2:2，Lampwork 无法生成这种格式。它支持 NV12 和 I420。</translation>
    </message>
    <message>
        <source>Its result has another size than its input. To run it in tiles, write it as a pixel filter with @result and @from.</source>
        <translation>其结果的尺寸与输入不同。若要分块运行，请将其写成带 @result 和 @from 的像素滤镜。</translation>
    </message>
    <message>
        <source>@while takes the name of a pointer through which the kernel sets a flag.</source>
        <translation>@while 需要内核用来设置标志的指针的名称。</translation>
    </message>
    <message>
        <source>It is not known whether &apos;%1&apos; has the size of the input or of the result. To use it, run the kernel again with &apos;--bind %1=output&apos;.</source>
        <translation>无法确定“%1”的大小与输入还是与结果相同。要使用它，请用“--bind %1=output”再次运行该内核。</translation>
    </message>
    <message>
        <source>%1 makes no image, and there is none of its size to show.</source>
        <translation>%1 不生成图像，也没有同样大小的图像可显示。</translation>
    </message>
    <message>
        <source>%1 has no image &apos;%2&apos; to show.</source>
        <translation>%1 没有可显示的图像“%2”。</translation>
    </message>
    <message>
        <source>Kernels that hand each other buffers, or take a null pointer, cannot run in tiles.</source>
        <translation>相互传递缓冲区或接收空指针的内核无法分块运行。</translation>
    </message>
    <message>
        <source>%1 reads the buffer &apos;%2&apos;, and no earlier step fills it. Connect one, as in -p %2=@NAME.ARGUMENT.</source>
        <translation>%1 读取缓冲区“%2”，但没有先前的步骤填充它。请连接一个，例如 -p %2=@NAME.ARGUMENT。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a larger @count than the buffer that it is given.</source>
        <translation>“%1”的 @count 大于它所得到的缓冲区。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot repeat, since its result &apos;%2&apos; has another layout or size than its input &apos;%3&apos;.</source>
        <translation>“%1”无法重复，因为其结果“%2”的布局或大小与其输入“%3”不同。</translation>
    </message>
    <message>
        <source>For a kernel that runs once for each colour, @csv needs a number of rows that is known beforehand.</source>
        <translation>对于每种颜色各运行一次的内核，@csv 需要事先已知的行数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the number of channels, so it must be %2, not %3. @format changes the channels.</source>
        <translation>“%1”是通道数，因此必须为 %2，而不是 %3。@format 可更改通道。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the length of a row, so for this image it must be %2, not %3.</source>
        <translation>“%1”是一行的长度，因此对此图像必须为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not fit this image.</source>
        <translation>“%1”与此图像不符。</translation>
    </message>
    <message>
        <source>The result has another size, as if by &apos;// @result %1&apos;.</source>
        <translation>结果的尺寸不同，相当于“// @result %1”。</translation>
    </message>
    <message>
        <source>From 0 to %1</source>
        <translation>从 0 到 %1</translation>
    </message>
    <message>
        <source>The code does not show what range the floats of &apos;%1&apos; have.</source>
        <translation>代码没有表明 &apos;%1&apos; 中浮点数的取值范围。</translation>
    </message>
    <message>
        <source>Plain numbers</source>
        <translation>普通数值</translation>
    </message>
    <message>
        <source>Colours, as %1</source>
        <translation>颜色，格式为 %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is filled from a table, whose entries may be numbers or colours.</source>
        <translation>&apos;%1&apos; 由一个表填充，表项可能是数值，也可能是颜色。</translation>
    </message>
    <message>
        <source>The code goes by the first lane of &apos;%1&apos; alone. That may be the red of a colour image, or the only channel of a grey one.</source>
        <translation>代码只依据 &apos;%1&apos; 的第一个分量。它可能是彩色图像的红色，也可能是灰度图像的唯一通道。</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha</source>
        <translation>红、绿、蓝和 Alpha</translation>
    </message>
    <message>
        <source>One channel at a time</source>
        <translation>每次一个通道</translation>
    </message>
    <message>
        <source>&apos;%1&apos; sets the size of the result. At 0 it follows the input.</source>
        <translation>“%1”设定结果的尺寸。为 0 时跟随输入。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is rounded up to whole groups, which moves the centre and the edge. To be told the true size, check it before each store, and not before a barrier.</source>
        <translation>“%1”被向上取整到整数个工作组，这会移动中心和边缘。若要得到真实尺寸，请在每次写入前检查它，而不是在屏障之前。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no image, and gets %2 work-item(s). @items changes that.</source>
        <translation>“%1”没有图像，将得到 %2 个工作项。可用 @items 更改。</translation>
    </message>
    <message>
        <source>This is CUDA C++, as &apos;%1&apos; shows, but the file&apos;s name makes it OpenCL C. Give it a name that ends in .cu.</source>
        <translation>从“%1”可见这是 CUDA C++，但文件名使其被当作 OpenCL C。请改用以 .cu 结尾的文件名。</translation>
    </message>
    <message>
        <source>This is OpenCL C, as &apos;%1&apos; shows, but the file&apos;s name makes it CUDA C++. Give it a name that ends in .cl.</source>
        <translation>从“%1”可见这是 OpenCL C，但文件名使其被当作 CUDA C++。请改用以 .cl 结尾的文件名。</translation>
    </message>
    <message>
        <source>The host code launches several kernels, and it is not plain what they hand each other. Say which runs with a line such as &apos;// @kernel %1&apos;, or give their order with @pipeline.</source>
        <translation>主机代码启动了多个内核，但它们之间传递的内容并不明确。请用“// @kernel %1”这样的一行指定要运行的内核，或用 @pipeline 给出它们的顺序。</translation>
    </message>
    <message>
        <source>No kernel of this pipeline has an argument &apos;%1&apos;.</source>
        <translation>此流水线中没有内核带有参数“%1”。</translation>
    </message>
    <message>
        <source>@pipeline takes the names of 1 to %1 of this file&apos;s kernels, in their order.</source>
        <translation>@pipeline 需要按顺序列出此文件中 1 到 %1 个内核的名称。</translation>
    </message>
    <message>
        <source>%1: The image &apos;%2&apos; is not set, and no earlier kernel writes a buffer of that name. Give both arguments one name. Or run the kernels as steps, name one with --as NAME, and connect it with -p %2=@NAME.ARGUMENT. A file or @input will do too.</source>
        <translation>%1：未设置图像“%2”，先前的内核也没有写入同名缓冲区。请给两个参数取相同的名称；或者将内核作为步骤运行，用 --as NAME 命名其中一个，再用 -p %2=@NAME.ARGUMENT 连接。也可以使用文件或 @input。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is used as a size, and it is 0. Set it, as in -p %1=3 or with the line &apos;// @arg %1 @default 3&apos;. If it measures the image, add &apos;// @bind %1=width&apos;, &apos;// @bind %1=height&apos; or &apos;// @bind %1=count&apos;.</source>
        <translation>“%1”被用作尺寸，但它是 0。请设置它，例如 -p %1=3，或添加一行“// @arg %1 @default 3”。如果它表示图像的大小，请添加“// @bind %1=width”、“// @bind %1=height”或“// @bind %1=count”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts as zeros. It is not the result, but a later kernel can take it.</source>
        <translation>“%1”初始为零。它不是结果，但后面的内核可以使用它。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts high where the code gathers a minimum, and otherwise as zeros.</source>
        <translation>“%1”中用于求最小值的位置初始为很大的数，其余为零。</translation>
    </message>
    <message>
        <source>%1 or null</source>
        <translation>%1 或空指针</translation>
    </message>
    <message>
        <source>An opaque image stays opaque, whatever alpha is written to &apos;%1&apos;. &apos;// @alpha write&apos; changes that.</source>
        <translation>无论向“%1”写入什么 Alpha，不透明的图像都保持不透明。“// @alpha write”可以改变这一点。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; seems to be a length, and it is 0. Set it, as in -p %1=3, or work it out with a line such as &apos;// @arg %1 @value group.x + 2&apos;. If it measures the image, add &apos;// @bind %1=width&apos;, &apos;// @bind %1=height&apos; or &apos;// @bind %1=count&apos;.</source>
        <translation>“%1”似乎是一个长度，但它是 0。请设置它，例如 -p %1=3，或用“// @arg %1 @value group.x + 2”这样的一行来计算。如果它表示图像的大小，请添加“// @bind %1=width”、“// @bind %1=height”或“// @bind %1=count”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is used as the length of a row, so it is given the width. Code for an image that is stored column by column sees it transposed.</source>
        <translation>“%1”被用作行的长度，因此得到宽度。为按列存储的图像编写的代码看到的是转置后的图像。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads far outside the image, and the code does not say what lies there.</source>
        <translation>“%1”读取的位置远在图像之外，而代码没有说明那里是什么。</translation>
    </message>
    <message>
        <source>Its edge</source>
        <translation>图像的边缘</translation>
    </message>
    <message>
        <source>The image again</source>
        <translation>重复图像</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零</translation>
    </message>
    <message>
        <source>If its rows hold %1 samples for each pixel, add &apos;// @format %2&apos;.</source>
        <translation>如果其行中每个像素有 %1 个样本，请添加“// @format %2”。</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>已达到</translation>
    </message>
    <message>
        <source>Since the last run</source>
        <translation>与上次运行相比</translation>
    </message>
    <message>
        <source>JPEGs are decoded and encoded on the CPU, for lack of nvJPEG.</source>
        <translation>由于缺少 nvJPEG，JPEG 在 CPU 上解码和编码。</translation>
    </message>
    <message>
        <source>Large JPEGs are decoded and encoded by nvJPEG %1.</source>
        <translation>大尺寸 JPEG 由 nvJPEG %1 解码和编码。</translation>
    </message>
    <message>
        <source>another program has changed its format meanwhile</source>
        <translation>其间另一个程序更改了它的格式</translation>
    </message>
    <message>
        <source>A separable pass needs an odd number of weights.</source>
        <translation>可分离的遍需要奇数个权重。</translation>
    </message>
    <message>
        <source>@%1 is for a @pass that returns its pixel, and has no group, size, depth or buffer of its own.</source>
        <translation>@%1 适用于返回其像素、且没有自己的工作组、尺寸、位深或缓冲区的 @pass。</translation>
    </message>
    <message>
        <source>@roughly is for a pass with @gaussian.</source>
        <translation>@roughly 适用于带有 @gaussian 的遍。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Its many reads and writes take about %1 ms even from the cache. Let each value that it loads serve more pixels.</source>
        <translation>它的大量读写即使命中缓存也需约 %1 ms。请让每个加载的值服务更多像素。</translation>
    </message>
    <message>
        <source>A copy of as many bytes takes %1 ms. Only moving fewer bytes would gain much.</source>
        <translation>复制同样多的字节需要 %1 ms。只有减少传输的字节才能明显提速。</translation>
    </message>
    <message>
        <source>Its arithmetic in doubles takes about %1 ms at the device&apos;s full rate.</source>
        <translation>它的双精度运算在设备满速时约需 %1 ms。</translation>
    </message>
    <message>
        <source>Its divisions, roots, exponentials, sines and roundings take about %1 ms at the device&apos;s full rate.</source>
        <translation>它的除法、开方、指数、正弦和取整在设备满速时约需 %1 ms。</translation>
    </message>
    <message>
        <source>Its comparisons and work on bits take about %1 ms at the device&apos;s full rate.</source>
        <translation>它的比较和位运算在设备满速时约需 %1 ms。</translation>
    </message>
    <message>
        <source>Its instructions take about %1 ms at the device&apos;s full rate.</source>
        <translation>它的指令在设备满速时约需 %1 ms。</translation>
    </message>
    <message>
        <source>Each work-item takes %1 registers.</source>
        <translation>每个工作项占用 %1 个寄存器。</translation>
    </message>
    <message>
        <source>Each group takes %1 of local memory.</source>
        <translation>每个工作组占用 %1 局部内存。</translation>
    </message>
    <message>
        <source>It has too few groups: %1.</source>
        <translation>它的工作组太少：%1。</translation>
    </message>
    <message>
        <source>Its groups are too small: %1.</source>
        <translation>它的工作组太小：%1。</translation>
    </message>
    <message>
        <source>It fills at most %1 of the device, too little to hide its waits.</source>
        <translation>它最多占满设备的 %1，不足以隐藏等待时间。</translation>
    </message>
    <message>
        <source>Memory, arithmetic, occupancy and spills do not explain its time. What is not measured may: scattered accesses, atomics, barriers, or long chains of dependent steps.</source>
        <translation>内存、运算、占用率和溢出都无法解释它的耗时。原因可能在未测量的方面：分散的访问、原子操作、屏障或很长的依赖链。</translation>
    </message>
    <message>
        <source>Its instructions were not counted: its code or its run is too long, or the driver is too old.</source>
        <translation>未统计它的指令：代码或运行时间太长，或者驱动程序太旧。</translation>
    </message>
    <message>
        <source>This device tells neither instructions, occupancy nor spills, so the cause is not known.</source>
        <translation>此设备不提供指令数、占用率和溢出信息，因此原因未知。</translation>
    </message>
    <message>
        <source>A copy of as many bytes takes only %1 ms.</source>
        <translation>复制同样多的字节只需 %1 ms。</translation>
    </message>
    <message>
        <source>Each work-item keeps %1 bytes outside its registers, which moves about %2. Use fewer values at once, and index arrays by constants only.</source>
        <translation>每个工作项有 %1 字节放在寄存器之外，共传输约 %2。请减少同时使用的值，并且只用常量作为数组下标。</translation>
    </message>
    <message>
        <source>It ends so soon that the launch itself is much of its time. A larger image tells more.</source>
        <translation>它结束得太快，启动本身就占了大部分时间。更大的图像能说明更多。</translation>
    </message>
    <message>
        <source>same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Only %1 of a warp&apos;s work-items take part in an instruction.</source>
        <translation>一个 warp 中只有 %1 的工作项参与一条指令。</translation>
    </message>
    <message>
        <source>A pass with @%1 has no work-item of its own. Use p for its place.</source>
        <translation>带 @%1 的 Pass 没有自己的工作项。请用 p 表示其位置。</translation>
    </message>
    <message>
        <source>%1 keeps its sums in ulong. Give &apos;%2&apos; that type.</source>
        <translation>%1 用 ulong 保存总和。请把“%2”声明为该类型。</translation>
    </message>
    <message>
        <source>This @%1 is ignored: it belongs above a function, together with @pass.</source>
        <translation>此 @%1 被忽略：它应与 @pass 一起写在函数上方。</translation>
    </message>
    <message>
        <source>@%1 cannot stand on &apos;filter&apos;. Move it to a function with @pass, and read that pass here.</source>
        <translation>@%1 不能用于“filter”。请把它移到带 @pass 的函数上，再在此处读取该 Pass。</translation>
    </message>
    <message>
        <source>@separable takes the name of a __constant or __global pointer among this pass&apos;s arguments, which has a @count.</source>
        <translation>@separable 需要此 Pass 的参数中一个带 @count 的 __constant 或 __global 指针的名称。</translation>
    </message>
    <message>
        <source>@roughly takes a condition. For always, write &apos;@roughly 1&apos;.</source>
        <translation>@roughly 需要一个条件。若始终成立，请写“@roughly 1”。</translation>
    </message>
    <message>
        <source>With these values the count is %1, which cannot be. Is a radius, a sigma or a size below 0, or far too large?</source>
        <translation>按这些值，数量为 %1，这是不可能的。是否有半径、Sigma 或尺寸小于 0 或过大？</translation>
    </message>
    <message>
        <source>in all %1</source>
        <translation>合计 %1</translation>
    </message>
    <message numerus="yes">
        <source>In a drawing, &apos;%1&apos; takes %n number(s).</source>
        <translation>
            <numerusform>在绘图中，“%1”需要 %n 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>In a drawing, &apos;%1&apos; takes a radius above 0, and then x and y of each point.</source>
        <translation>在绘图中，“%1”需要一个大于 0 的半径，然后是每个点的 x 和 y。</translation>
    </message>
    <message>
        <source>A drawing&apos;s shape is one of %1, not &apos;%2&apos;.</source>
        <translation>绘图的形状是 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>In a drawing, &apos;feather&apos; takes one number from 0 to 100.</source>
        <translation>在绘图中，“feather”需要一个 0 到 100 的数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; means nothing in a drawing&apos;s %2. A &apos;;&apos; parts the shapes.</source>
        <translation>“%1”在绘图的 %2 中没有意义。形状之间用“;”分隔。</translation>
    </message>
    <message>
        <source>The drawing has too many strokes.</source>
        <translation>绘图的笔画太多。</translation>
    </message>
    <message>
        <source>@curve is for a @matrix 2, and may name the number that stands for white.</source>
        <translation>@curve 用于 @matrix 2，并可指明代表白色的数。</translation>
    </message>
    <message>
        <source>@rectangle is for a vector of four, or names the left, the top, the width and the height.</source>
        <translation>@rectangle 用于四元向量，或依次指明左、上、宽、高。</translation>
    </message>
    <message>
        <source>@radius is for one number, and names the @point that it surrounds.</source>
        <translation>@radius 用于单个数，并指明它所环绕的 @point。</translation>
    </message>
    <message>
        <source>@angle is for one number of degrees, and may be followed by &apos;straighten&apos;.</source>
        <translation>@angle 用于单个角度值，后面可以跟“straighten”。</translation>
    </message>
    <message>
        <source>@%1 is for a @pass that makes pixels, and has no @repeat or @makes.</source>
        <translation>@%1 用于生成像素且没有 @repeat 或 @makes 的 @pass。</translation>
    </message>
    <message>
        <source>A pass with levels cannot run in tiles.</source>
        <translation>带层级的 Pass 不能分块运行。</translation>
    </message>
    <message>
        <source>Levels go from 0 to %1.</source>
        <translation>层级的范围是 0 到 %1。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>全部通道</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Luma</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>That pixel lacks red, green or blue. Click a paler one.</source>
        <translation>该像素缺少红、绿或蓝分量。请单击颜色更淡的像素。</translation>
    </message>
    <message>
        <source>%1: The image &apos;%2&apos; is %3, but the step&apos;s input is %4.</source>
        <translation>%1：图像 &apos;%2&apos; 的尺寸为 %3，而该步骤的输入为 %4。</translation>
    </message>
    <message>
        <source>Resize or crop one of them, so that they have one size.</source>
        <translation>请缩放或裁剪其中一幅，使两者尺寸相同。</translation>
    </message>
    <message>
        <source>Their top left corners meet.</source>
        <translation>两者按左上角对齐。</translation>
    </message>
    <message>
        <source>@neutral is for a number with a range. It names a second one, and then the gains of red, green and blue that follow from the two.</source>
        <translation>@neutral 用于有取值范围的数。其后先写第二个数，再写由两者得出的红、绿、蓝增益。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a value, and the file&apos;s number for it</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>It needs VkFFT for its Fourier transforms: install libvkfft-dev.</source>
        <translation>它的傅里叶变换需要 VkFFT：请安装 libvkfft-dev。</translation>
    </message>
    <message>
        <source>VkFFT cannot transform %1x%2 pixels on this device: it reports error %3.</source>
        <translation>VkFFT 无法在此设备上变换 %1x%2 像素：它报告了错误 %3。</translation>
    </message>
    <message>
        <source>@%1 is for a @pass that returns its pixel.</source>
        <translation>@%1 用于返回其像素的 @pass。</translation>
    </message>
    <message>
        <source>A pass cannot have both @%1 and @%2.</source>
        <translation>一个 Pass 不能同时带有 @%1 和 @%2。</translation>
    </message>
    <message>
        <source>@convolve takes the name of an Image that has @matrix.</source>
        <translation>@convolve 需要一个带有 @matrix 的 Image 的名称。</translation>
    </message>
    <message>
        <source>@%1 belongs above a function, once, and together with @pass.</source>
        <translation>@%1 应写在函数上方，只写一次，并与 @pass 一起使用。</translation>
    </message>
    <message>
        <source>A pass with @convolve cannot run in tiles with &apos;@edge wrap&apos;.</source>
        <translation>带有 @convolve 的 Pass 在 &apos;@edge wrap&apos; 下无法分块运行。</translation>
    </message>
    <message>
        <source>A pass with @fourier needs the whole image, so it cannot run in tiles.</source>
        <translation>带有 @fourier 的 Pass 需要整幅图像，因此无法分块运行。</translation>
    </message>
    <message>
        <source>The range goes past the last frame, which is %1.</source>
        <translation>范围超出了最后一帧，即第 %1 帧。</translation>
    </message>
    <message>
        <source>A stack of several axes is projected whole, so it takes no --range.</source>
        <translation>多轴图像栈会整体投影，因此不接受 --range。</translation>
    </message>
    <message>
        <source>Later frames gave more warnings.</source>
        <translation>后面的帧还有更多警告。</translation>
    </message>
    <message>
        <source>its other frames</source>
        <translation>其余的帧</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds one image, and so only the first of %2 frames. A video, a TIFF file or a name such as %3 takes them all.</source>
        <translation>“%1”只能容纳一幅图像，因此只保存 %2 帧中的第一帧。视频、TIFF 文件或 %3 这样的名称可以保存全部。</translation>
    </message>
    <message>
        <source>At frame %1, a step&apos;s state of the frame before no longer fits. Frames that build on each other need one size.</source>
        <translation>在第 %1 帧，某个步骤在上一帧的状态不再适用。相互依赖的帧必须尺寸相同。</translation>
    </message>
    <message>
        <source>Frame %1 failed.</source>
        <translation>第 %1 帧失败。</translation>
    </message>
    <message>
        <source>It has frames of its own, so it takes no --duration. --range chooses some.</source>
        <translation>它有自己的帧，因此不接受 --duration。可用 --range 选取部分帧。</translation>
    </message>
    <message>
        <source>A video keeps its own times, so it takes no --fps.</source>
        <translation>视频保留自己的时间，因此不接受 --fps。</translation>
    </message>
    <message>
        <source>That would be over %1 frames.</source>
        <translation>这将超过 %1 帧。</translation>
    </message>
    <message>
        <source>Frame %1 is %2, and frame %3 is %4. A step that reads both needs one size.</source>
        <translation>第 %1 帧为 %2，第 %3 帧为 %4。读取这两帧的步骤要求尺寸相同。</translation>
    </message>
    <message>
        <source>Frame %1 failed, so &apos;%2&apos; was not written.</source>
        <translation>第 %1 帧失败，因此未写入“%2”。</translation>
    </message>
    <message>
        <source>--codec is one of %1, not &apos;%2&apos;.</source>
        <translation>--codec 应为 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>--range takes the first and the last frame, as in 0-99, 50- or 7, not &apos;%1&apos;.</source>
        <translation>--range 接受首帧和末帧，如 0-99、50- 或 7，而不是“%1”。</translation>
    </message>
    <message>
        <source>--duration takes seconds above 0, not &apos;%1&apos;.</source>
        <translation>--duration 接受大于 0 的秒数，而不是“%1”。</translation>
    </message>
    <message>
        <source>--fps takes up to 1000 frames a second, as in 25 or 30000/1001, not &apos;%1&apos;.</source>
        <translation>--fps 接受每秒至多 1000 帧，如 25 或 30000/1001，而不是“%1”。</translation>
    </message>
    <message>
        <source>A step keeps a state from frame to frame, and an exported program filters single images. Give its @previous image a file, or take that annotation away.</source>
        <translation>某个步骤在帧之间保留状态，而导出的程序只处理单幅图像。请为它的 @previous 图像指定文件，或去掉该注解。</translation>
    </message>
    <message>
        <source>it is not in the format that its name says. Save the result as a new file</source>
        <translation>其格式与文件名不符。请将结果另存为新文件</translation>
    </message>
    <message>
        <source>its format holds only one frame</source>
        <translation>其格式只能保存一帧</translation>
    </message>
    <message>
        <source>its frames are 0 to %1</source>
        <translation>其帧的范围是 0 到 %1</translation>
    </message>
    <message>
        <source>no file has such a name with a number in it</source>
        <translation>没有符合此名称且带编号的文件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could not be put in its place (%2)</source>
        <translation>无法将“%1”放到其位置（%2）</translation>
    </message>
    <message>
        <source>Only the numbers %1 to %2 were written, and files with others were there before.</source>
        <translation>只写入了编号 %1 到 %2，其他编号的文件是之前就有的。</translation>
    </message>
    <message>
        <source>another program has changed it meanwhile</source>
        <translation>其他程序在此期间更改了它</translation>
    </message>
    <message>
        <source>Cannot read frame %1 of &apos;%2&apos;: %3.</source>
        <translation>无法读取“%2”的第 %1 帧：%3。</translation>
    </message>
    <message>
        <source>Cannot write frame %1 of &apos;%2&apos;: %3.</source>
        <translation>无法写入“%2”的第 %1 帧：%3。</translation>
    </message>
    <message>
        <source>it ends within frame %1</source>
        <translation>它在第 %1 帧中途结束</translation>
    </message>
    <message>
        <source>its comments</source>
        <translation>其注释</translation>
    </message>
    <message>
        <source>it is not a video of a known kind</source>
        <translation>它不是已知类型的视频</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>文件被截断或已损坏（%1）</translation>
    </message>
    <message>
        <source>it holds no video</source>
        <translation>文件不含视频</translation>
    </message>
    <message>
        <source>this FFmpeg cannot write %1, but only %2</source>
        <translation>此 FFmpeg 无法写入 %1，只能写入 %2</translation>
    </message>
    <message>
        <source>it holds no whole frame</source>
        <translation>文件不含完整的帧</translation>
    </message>
    <message>
        <source>It is cut short or damaged at frame %1, so frames may be missing.</source>
        <translation>文件在第 %1 帧处被截断或已损坏，因此可能缺少帧。</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) at its start cannot be decoded, and are left out.</source>
        <translation>
            <numerusform>开头有 %n 帧无法解码，已略去。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (FFmpeg says &quot;%2&quot;)</source>
        <translation>%1（FFmpeg 报告“%2”）</translation>
    </message>
    <message>
        <source>the frame is damaged</source>
        <translation>该帧已损坏</translation>
    </message>
    <message>
        <source>this FFmpeg has no decoder for its codec (%1)</source>
        <translation>此 FFmpeg 没有该编解码格式（%1）的解码器</translation>
    </message>
    <message>
        <source>FFmpeg says &quot;%1&quot;</source>
        <translation>FFmpeg 报告“%1”</translation>
    </message>
    <message>
        <source>its colour matrix (%1) is not supported</source>
        <translation>不支持其颜色矩阵（%1）</translation>
    </message>
    <message>
        <source>its interlacing</source>
        <translation>隔行扫描</translation>
    </message>
    <message>
        <source>its closed captions</source>
        <translation>隐藏式字幕</translation>
    </message>
    <message>
        <source>its dynamic HDR metadata</source>
        <translation>动态 HDR 元数据</translation>
    </message>
    <message>
        <source>its cover picture</source>
        <translation>封面图片</translation>
    </message>
    <message>
        <source>its metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>its sound (%1)</source>
        <translation>声音（%1）</translation>
    </message>
    <message>
        <source>its subtitles (%1)</source>
        <translation>字幕（%1）</translation>
    </message>
    <message>
        <source>its attachments</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>its further video streams</source>
        <translation>其他视频流</translation>
    </message>
    <message>
        <source>its data streams</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>its chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>a part of %1 whose times are out of order</source>
        <translation>%1中时间戳顺序错乱的部分</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels, but %3 with subsampled chroma needs even sides. Crop or resize it, or use VP9 or FFV1</source>
        <translation>它有 %1 x %2 像素，但带色度子采样的 %3 要求边长为偶数。请裁剪或缩放，或改用 VP9 或 FFV1</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels, but the first frame has %3 x %4</source>
        <translation>它有 %1 x %2 像素，但第一帧为 %3 x %4</translation>
    </message>
    <message>
        <source>video and animated PNG need FFmpeg, and %1. Install libavformat-dev, libavcodec-dev and libswscale-dev, and build Lampwork again</source>
        <translation>视频和动画 PNG 需要 FFmpeg，而%1。请安装 libavformat-dev、libavcodec-dev 和 libswscale-dev，然后重新构建 Lampwork</translation>
    </message>
    <message>
        <source>FFmpeg crashed (%1)</source>
        <translation>FFmpeg 已崩溃（%1）</translation>
    </message>
    <message>
        <source>its libraries could not be loaded</source>
        <translation>其库无法加载</translation>
    </message>
    <message>
        <source>FFmpeg ended with status %1</source>
        <translation>FFmpeg 以状态 %1 结束</translation>
    </message>
    <message>
        <source>Frame %1 is damaged, and the decoder has patched it.</source>
        <translation>第 %1 帧已损坏，解码器已将其修补。</translation>
    </message>
    <message>
        <source>its damaged frames</source>
        <translation>已损坏的帧</translation>
    </message>
    <message>
        <source>it is a still, which a clip does not replace. Save the result as a new file</source>
        <translation>它是静态图像，不能用片段替换。请将结果另存为新文件</translation>
    </message>
    <message>
        <source>its source &apos;%1&apos; can no longer be read</source>
        <translation>已无法读取其来源“%1”</translation>
    </message>
    <message>
        <source>its codec (%1)</source>
        <translation>编解码格式（%1）</translation>
    </message>
    <message>
        <source>Samples were reduced to %1 bits.</source>
        <translation>样本已降为 %1 位。</translation>
    </message>
    <message>
        <source>its colour profile</source>
        <translation>颜色配置文件</translation>
    </message>
    <message>
        <source>its alpha</source>
        <translation>Alpha 通道</translation>
    </message>
    <message>
        <source>its full chroma</source>
        <translation>完整的色度分辨率</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels and the first frame %3 x %4, but this file needs one size. A numbered sequence takes any</source>
        <translation>它有 %1 x %2 像素，而第一帧为 %3 x %4，但此文件要求尺寸一致。编号序列可接受任意尺寸</translation>
    </message>
    <message>
        <source>Some delays were changed, since %1 holds only those from %2 to %3 ms.</source>
        <translation>部分延时已更改，因为 %1 只能保存 %2 到 %3 毫秒的延时。</translation>
    </message>
    <message>
        <source>Some frames last less than %1 ms, and browsers show those for longer.</source>
        <translation>部分帧短于 %1 毫秒，浏览器会将其显示得更久。</translation>
    </message>
    <message>
        <source>it takes no more frames</source>
        <translation>它不再接受更多帧</translation>
    </message>
    <message>
        <source>frame %1 was not written</source>
        <translation>第 %1 帧未写入</translation>
    </message>
    <message>
        <source>the frames that were left out</source>
        <translation>被略去的帧</translation>
    </message>
    <message>
        <source>its axes (only TIFF holds them)</source>
        <translation>其坐标轴（只有 TIFF 能保存）</translation>
    </message>
    <message>
        <source>Colours were reduced to the 256 that a frame of a GIF holds.</source>
        <translation>颜色已减少到 GIF 每帧可容纳的 256 种。</translation>
    </message>
    <message>
        <source>Each pixel was made opaque or transparent, since GIF has nothing between.</source>
        <translation>每个像素都已变为不透明或全透明，因为 GIF 不支持半透明。</translation>
    </message>
    <message>
        <source>its regions of interest</source>
        <translation>其感兴趣区域</translation>
    </message>
    <message>
        <source>ImageJ&apos;s labels, colour tables and overlays</source>
        <translation>ImageJ 的标签、颜色表和叠加层</translation>
    </message>
    <message>
        <source>its annotations</source>
        <translation>其标注</translation>
    </message>
    <message>
        <source>its depth, colours or bands are not the first frame&apos;s, as an ImageJ or OME stack needs. A numbered sequence takes any</source>
        <translation>其位深、颜色或波段与第一帧不同，而 ImageJ 或 OME 堆栈要求一致。编号序列没有此限制</translation>
    </message>
    <message>
        <source>a WebP file is limited to 4 GB</source>
        <translation>WebP 文件最大为 4 GB</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is another frame, and this image has only one. Open a clip, or choose a file or an earlier result for it, as in -p %2=other.png.</source>
        <translation>%1：“%2”是另一帧，而此图像只有一帧。请打开片段，或为它选择文件或之前的结果，如 -p %2=other.png。</translation>
    </message>
    <message>
        <source>%1 keeps a state from frame to frame, so it cannot run in tiles.</source>
        <translation>%1 在帧之间保留状态，因此无法分块运行。</translation>
    </message>
    <message>
        <source>Too many steps ask for other frames of each other&apos;s results.</source>
        <translation>相互请求对方结果的其他帧的步骤太多。</translation>
    </message>
    <message>
        <source>A later step asks for other frames of what %1 gives, which depends on all the frames before. Put that step first.</source>
        <translation>后面的步骤请求 %1 的结果的其他帧，而该结果依赖之前的所有帧。请把那个步骤放到前面。</translation>
    </message>
    <message>
        <source>A keyframe is a time and a value, as in 1.5s:20, with &apos;;&apos; before the next. &apos;%1&apos; is none.</source>
        <translation>关键帧由时间和值组成，如 1.5s:20，之间用“;”分隔。“%1”不是关键帧。</translation>
    </message>
    <message>
        <source>Keyframes go by rising time, but %1s follows %2s.</source>
        <translation>关键帧须按时间递增，但 %1s 位于 %2s 之后。</translation>
    </message>
    <message>
        <source>Another frame is a whole number from -%1 to %1, such as -1 for the one before, and not &apos;%2&apos;.</source>
        <translation>其他帧用 -%1 到 %1 的整数表示，如 -1 表示上一帧，而不是“%2”。</translation>
    </message>
    <message>
        <source>The keyframes of &apos;%1&apos; must all have as many numbers.</source>
        <translation>“%1”的各关键帧所含数字的个数必须相同。</translation>
    </message>
    <message>
        <source>A default has no keyframes. Give them as the step&apos;s value.</source>
        <translation>默认值不能有关键帧。请将其作为步骤的值给出。</translation>
    </message>
    <message>
        <source>@%1 is for an image, which &apos;%2&apos; is not. For the frame&apos;s number, write &apos;@value frame&apos;.</source>
        <translation>@%1 用于图像，而“%2”不是图像。要获取帧号，请写“@value frame”。</translation>
    </message>
    <message>
        <source>An image is either @previous or another @frame of the input.</source>
        <translation>图像要么是 @previous，要么是输入的另一个 @frame。</translation>
    </message>
    <message>
        <source>--codec is for a video, and &apos;%1&apos; is none. A video&apos;s suffix is one of %2.</source>
        <translation>--codec 用于视频，而“%1”不是视频。视频的后缀为 %2 之一。</translation>
    </message>
    <message>
        <source>This is frame %1, with the state of playing from the start.</source>
        <translation>这是第 %1 帧，使用从头播放得到的状态。</translation>
    </message>
    <message>
        <source>This is frame %1, since playing from the start already fails there.</source>
        <translation>这是第 %1 帧，因为从头播放时在此帧就已失败。</translation>
    </message>
    <message>
        <source>A step&apos;s state did not fit, and began from zeros.</source>
        <translation>某个步骤的状态大小不符，已从全零开始。</translation>
    </message>
    <message>
        <source>, with zeros for a state that did not fit it</source>
        <translation>，其中大小不符的状态以全零代替</translation>
    </message>
    <message>
        <source>This pass needs a @makes, since a forward transform has a size of its own and is not read here.</source>
        <translation>此 Pass 需要 @makes，因为某个正变换有自己的尺寸，而这里并未读取它。</translation>
    </message>
    <message>
        <source>its source &apos;%1&apos; has changed since it was opened</source>
        <translation>其来源“%1”在打开后已被更改</translation>
    </message>
    <message>
        <source>A video is filtered only where it is named or opened, and not with its folder.</source>
        <translation>视频只有在被指名或打开时才会处理，不会随所在文件夹一起处理。</translation>
    </message>
    <message>
        <source>A result would replace &apos;%1&apos;, which is open in a tab. Close that first.</source>
        <translation>某个结果会替换“%1”，而它正在一个标签页中打开。请先关闭该标签页。</translation>
    </message>
    <message>
        <source>%1 cannot hold the codec &apos;%2&apos;. Use one of %3, or a name that ends in .mkv</source>
        <translation>%1 无法容纳编解码格式“%2”。请使用以下之一：%3，或使用以 .mkv 结尾的文件名</translation>
    </message>
    <message>
        <source>Frame %1 is damaged, and frame %2 builds on it.</source>
        <translation>第 %1 帧已损坏，而第 %2 帧依赖于它。</translation>
    </message>
    <message>
        <source>The case has neither an &quot;input&quot; nor a &quot;size&quot;.</source>
        <translation>该用例既没有 &quot;input&quot; 也没有 &quot;size&quot;。</translation>
    </message>
    <message>
        <source>The picture differs by more than the tolerance of %1.</source>
        <translation>图像的差异超过了容差 %1。</translation>
    </message>
    <message>
        <source>The picture has another number of bands.</source>
        <translation>图像的波段数不同。</translation>
    </message>
    <message>
        <source>The case expects rows, and no step lists any.</source>
        <translation>该用例期望有行，但没有步骤列出行。</translation>
    </message>
    <message>
        <source>The case is for %1 only.</source>
        <translation>该用例仅适用于 %1。</translation>
    </message>
    <message>
        <source>The case expects outputs, and no step has any.</source>
        <translation>该用例期望有输出，但没有步骤具有输出。</translation>
    </message>
    <message>
        <source>Line %1 of &apos;%2&apos; does not have a number for each column.</source>
        <translation>“%2”的第 %1 行并非每列都有一个数。</translation>
    </message>
    <message>
        <source>Its &quot;outputs&quot; name none.</source>
        <translation>其 &quot;outputs&quot; 未列出任何输出。</translation>
    </message>
    <message>
        <source>No step has an output &apos;%1&apos;.</source>
        <translation>没有步骤具有输出“%1”。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is %2, and %3 is expected.</source>
        <translation>输出“%1”为 %2，期望为 %3。</translation>
    </message>
    <message>
        <source>The columns are %1, and %2 are expected.</source>
        <translation>列为 %1，期望为 %2。</translation>
    </message>
    <message>
        <source>The number of rows is %1, and %2 is expected.</source>
        <translation>行数为 %1，期望为 %2。</translation>
    </message>
    <message>
        <source>The expected row of line %1 is missing: %2</source>
        <translation>缺少期望的第 %1 行：%2</translation>
    </message>
    <message>
        <source>The expected row of line %1 is out of order: %2</source>
        <translation>期望的第 %1 行顺序不对：%2</translation>
    </message>
    <message>
        <source>This row is not expected: %1</source>
        <translation>此行不在期望之中：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot hold this picture without loss.</source>
        <translation>“%1”无法无损保存此图像。</translation>
    </message>
    <message>
        <source>A .%1 file can.</source>
        <translation>.%1 文件可以。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; means nothing here.</source>
        <translation>键 &quot;%1&quot; 在此处没有意义。</translation>
    </message>
    <message>
        <source>Its &quot;size&quot; must be a width and a height such as &quot;640x480&quot;.</source>
        <translation>其 &quot;size&quot; 必须是宽度和高度，例如 &quot;640x480&quot;。</translation>
    </message>
    <message>
        <source>Its &quot;backend&quot; must be &quot;cuda&quot; or &quot;opencl&quot;.</source>
        <translation>其 &quot;backend&quot; 必须是 &quot;cuda&quot; 或 &quot;opencl&quot;。</translation>
    </message>
    <message>
        <source>It expects nothing. Give &quot;expected&quot; a &quot;picture&quot;, &quot;outputs&quot; or &quot;rows&quot;.</source>
        <translation>它没有任何期望。请在 &quot;expected&quot; 中给出 &quot;picture&quot;、&quot;outputs&quot; 或 &quot;rows&quot;。</translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is not &quot;%1&quot;.</source>
        <translation>其 &quot;format&quot; 不是 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Its &quot;size&quot; stands in place of an &quot;input&quot;. Give one or the other.</source>
        <translation>&quot;size&quot; 用于代替 &quot;input&quot;。请只给出其中一个。</translation>
    </message>
    <message>
        <source>There is no file or folder &apos;%1&apos;.</source>
        <translation>没有名为“%1”的文件或文件夹。</translation>
    </message>
    <message>
        <source>There is no test case (*.%1) in &apos;%2&apos;.</source>
        <translation>“%2”中没有测试用例 (*.%1)。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a test case, a project nor a folder.</source>
        <translation>“%1”不是测试用例、项目或文件夹。</translation>
    </message>
    <message>
        <source>No test case in the folder of &apos;%1&apos; names it as its &quot;project&quot;.</source>
        <translation>“%1”所在文件夹中没有测试用例将其列为 &quot;project&quot;。</translation>
    </message>
    <message>
        <source>--format takes a layout, or one of %1.</source>
        <translation>--format 接受一种布局，或 %1 之一。</translation>
    </message>
    <message>
        <source>Raw frames go to standard output, to a folder, or to a file with one of the suffixes %1.</source>
        <translation>原始帧只能写到标准输出、文件夹，或后缀为 %1 之一的文件。</translation>
    </message>
    <message>
        <source>A file&apos;s suffix gives its format, so --format %1 needs a name that ends in .%1.</source>
        <translation>文件的格式由后缀决定，因此 --format %1 需要以 .%1 结尾的名称。</translation>
    </message>
    <message>
        <source>Standard input is filtered alone. Name no other input beside &apos;-&apos;.</source>
        <translation>标准输入只能单独处理。请不要在“-”之外再指定输入。</translation>
    </message>
    <message>
        <source>Standard input has no name for a result to take. Name a file with -o.</source>
        <translation>标准输入没有可供结果沿用的名称。请用 -o 指定文件。</translation>
    </message>
    <message>
        <source>Standard output takes the result of one input.</source>
        <translation>标准输出只接受一个输入的结果。</translation>
    </message>
    <message>
        <source>Nothing was compared, since the stack gave no result.</source>
        <translation>未进行比较，因为滤镜栈没有给出结果。</translation>
    </message>
    <message>
        <source>The two have different colour encodings, and their numbers were compared as they are.</source>
        <translation>两者的颜色编码不同，其数值是按原样比较的。</translation>
    </message>
    <message>
        <source>The result differs from the reference by more than the tolerance of %1.</source>
        <translation>结果与参考的差异超过了容差 %1。</translation>
    </message>
    <message>
        <source>Name a filter to compare, with -f, or a picture, with --reference.</source>
        <translation>请用 -f 指定要比较的滤镜，或用 --reference 指定一幅图像。</translation>
    </message>
    <message>
        <source>With --reference the stack runs on one device, and --device names %1.</source>
        <translation>使用 --reference 时滤镜栈在一个设备上运行，而 --device 指定了 %1 个。</translation>
    </message>
    <message>
        <source>%1 takes the name of a file.</source>
        <translation>%1 需要一个文件名。</translation>
    </message>
    <message>
        <source>Usage:
  lampwork [IMAGE...|PROJECT] [STACK]    open the workbench
  lampwork flashlight                    show the classic flashlight alone
  lampwork apply INPUT... -o OUT STACK   filter files; OUT is a file, a folder/ or out/{name}.png
  lampwork check KERNEL...               compile only, and print FILE:LINE:COLUMN: error: TEXT
  lampwork check --size WxH STACK        also follow native kernels on the host, to see that their bindings fit
  lampwork debug [IMAGE] STACK           find stray accesses, races and divergent barriers, by line
  lampwork bench [IMAGE] STACK           time filters on the device
  lampwork compare IMAGE STACK           run on two devices and measure the difference; -o draws it
  lampwork compare IMAGE [STACK] --reference FILE
                                         the same against a picture; without a STACK, of the two files
  lampwork test [FOLDER|PROJECT|CASE]... run test cases on every backend; -o FOLDER keeps what failed
  lampwork tune [IMAGE] STACK            find and remember the quickest group size and @tune constants
  lampwork tune --forget [STACK]         forget them, for those filters or for all
  lampwork export [IMAGE] STACK -o DIR   write a CMake project for CUDA or OpenCL that needs no Lampwork
  lampwork devices [--json]              list the devices
  lampwork doctor                        say which GPUs work, and what mends the others
  lampwork filters [NAME...] [--json]    list the filters, or describe some
  lampwork cache [clear] [--json]        show or clear the compiled kernels

STACK is one or more of: -f PRESET|FILE[:KERNEL]|user:NAME [-p NAME=VALUE]...
or else: --recipe FILE
An INPUT or OUT of - is standard input or output.

After a -f:
  --as NAME                    name its result @NAME; @input is the image itself
  --from @NAME                 its input, in place of the step before
  -p NAME=@OTHER               an earlier result for a picture; a file called @x is ./@x
  -p NAME=&apos;0s:A;2s:B&apos;          a value that goes from A to B in two seconds
  --mask @NAME|FILE            let it show only where that picture is bright and opaque
  --opacity 0-1                mix its result with its input

Options:
  --depth 8|16|float           of the result; otherwise the input&apos;s
  --backend auto|cuda|opencl   auto takes the best device present
  --device ID                  one that &apos;lampwork devices&apos; lists; compare takes two
  --tolerance N                for compare: the code values by which results may differ; 1 by default
  --junit FILE.xml             for test: write the results as JUnit XML
  --update                     for test: accept the results of cases that differ
  --size WxH                   a blank image in place of an input
  --raw WxH:LAYOUT             the size and layout of inputs without a header, such as 1920x1080:nv12
  --format NAME                for apply: of standard output, or the layout of raw frames that are written
  --timeout SECONDS            give up on an image after this long
  -I DIR, -D NAME=VALUE        for the preprocessor
  --bind ARGUMENT=ROLE         say what an argument of a native kernel is
  --report FILE.json           write the device, compiles and timings
  --trace FILE.json            write a timeline of transfers and kernels, for Perfetto
  --schedule serial|queues|out-of-order
                               whether and how transfers overlap kernels; queues by default
  --frames N                   for bench: stream the image N times under each schedule
  --memory 256M                the most device memory to use; a larger image runs in tiles
  --reach N                    how far a filter without @reach reads, which permits tiles
  --csv FILE                   write the rows that the filter before it lists
  --recursive                  read subfolders too
  --skip-existing              leave out inputs that are done, which resumes a batch, in place too
  --shard K/N                  take the Kth of every N files
  --range A-B                  only these frames, counted from 0
  --duration SECONDS           make a clip of a still or a generator
  --fps N                      frames a second, such as 25 or 30000/1001; a video keeps its own
  --codec NAME                 of a video: h264, h265, vp9, ffv1 or prores
  --quality 1-100              for JPEG, WebP and video
  --compression 0-9            for PNG and TIFF
  --metadata all|none          otherwise a new file gets all but the GPS position and serial numbers
  --background COLOUR          what shows through in a format without alpha; white by default
  --in-place                   allow an output to replace its input
  --overwrite                  allow replacing files in a folder that a batch reads, or in an export&apos;s
  --help, --version

Exit status: 0 done, 1 something failed, 2 wrong usage.</source>
        <translation>用法：
  lampwork [IMAGE...|PROJECT] [STACK]    打开工作台
  lampwork flashlight                    只显示经典手电筒
  lampwork apply INPUT... -o OUT STACK   处理文件；OUT 为文件、文件夹/ 或 out/{name}.png
  lampwork check KERNEL...               只编译，并输出 文件:行:列: error: 文本
  lampwork check --size WxH STACK        同时在主机上跟踪原生内核，检查其绑定是否合适
  lampwork debug [IMAGE] STACK           按行找出越界访问、数据竞争和分歧屏障
  lampwork bench [IMAGE] STACK           在设备上为滤镜计时
  lampwork compare IMAGE STACK           在两个设备上运行并测量差异；-o 可将其绘出
  lampwork compare IMAGE [STACK] --reference FILE
                                         同上，但与一幅图像比较；没有 STACK 时比较这两个文件
  lampwork test [FOLDER|PROJECT|CASE]... 在每个后端上运行测试用例；-o FOLDER 保留失败的结果
  lampwork tune [IMAGE] STACK            找出并记住最快的工作组大小和 @tune 常量
  lampwork tune --forget [STACK]         清除这些滤镜或所有滤镜的调优结果
  lampwork export [IMAGE] STACK -o DIR   写出不依赖 Lampwork 的 CUDA 或 OpenCL CMake 工程
  lampwork devices [--json]              列出设备
  lampwork doctor                        说明哪些 GPU 可用，以及如何修复其余的
  lampwork filters [NAME...] [--json]    列出滤镜，或说明指定的滤镜
  lampwork cache [clear] [--json]        显示或清除已编译的内核

STACK 为一个或多个： -f PRESET|FILE[:KERNEL]|user:NAME [-p NAME=VALUE]...
或者： --recipe FILE
INPUT 或 OUT 为 - 时表示标准输入或标准输出。

在 -f 之后：
  --as NAME                    将其结果命名为 @NAME；@input 是图像本身
  --from @NAME                 它的输入，代替上一步
  -p NAME=@OTHER               用先前的结果作为图像；名为 @x 的文件写作 ./@x
  -p NAME=&apos;0s:A;2s:B&apos;          在两秒内从 A 变到 B 的值
  --mask @NAME|FILE            只在该图像明亮且不透明之处生效
  --opacity 0-1                将其结果与其输入混合

选项：
  --depth 8|16|float           结果的位深；未指定时与输入相同
  --backend auto|cuda|opencl   auto 选用现有的最佳设备
  --device ID                  “lampwork devices”列出的设备之一；compare 需要两个
  --tolerance N                用于 compare：结果允许相差的码值；默认为 1
  --junit FILE.xml             用于 test：将结果写为 JUnit XML
  --update                     用于 test：接受有差异的用例的新结果
  --size WxH                   用空白图像代替输入
  --raw WxH:LAYOUT             无文件头输入的尺寸和布局，例如 1920x1080:nv12
  --format NAME                用于 apply：标准输出的格式，或所写原始帧的布局
  --timeout SECONDS            单幅图像超过此时间即放弃
  -I DIR, -D NAME=VALUE        传给预处理器
  --bind ARGUMENT=ROLE         指定原生内核某个参数的角色
  --report FILE.json           写出设备、编译和计时信息
  --trace FILE.json            写出传输和内核的时间线，供 Perfetto 查看
  --schedule serial|queues|out-of-order
                               传输是否以及如何与内核重叠；默认为 queues
  --frames N                   用于 bench：按每种调度方式将图像连续处理 N 次
  --memory 256M                设备内存用量上限；更大的图像将分块运行
  --reach N                    没有 @reach 的滤镜的读取范围，用于允许分块
  --csv FILE                   写出它前面的滤镜所列出的行
  --recursive                  同时读取子文件夹
  --skip-existing              跳过已完成的输入，以继续批处理；原地处理时同样适用
  --shard K/N                  每 N 个文件中取第 K 个
  --range A-B                  只处理这些帧，从 0 起计
  --duration SECONDS           把静态图像或生成器做成片段
  --fps N                      每秒帧数，如 25 或 30000/1001；视频保留自己的帧率
  --codec NAME                 视频的编解码格式：h264、h265、vp9、ffv1 或 prores
  --quality 1-100              用于 JPEG、WebP 和视频
  --compression 0-9            用于 PNG 和 TIFF
  --metadata all|none          未指定时，新文件保留除 GPS 位置和序列号以外的全部元数据
  --background COLOUR          在没有 Alpha 的格式中透出的颜色；默认为白色
  --in-place                   允许输出覆盖其输入
  --overwrite                  允许覆盖批处理所读文件夹或导出文件夹中的文件
  --help, --version

退出状态：0 完成，1 有操作失败，2 用法错误。</translation>
    </message>
    <message>
        <source>Standard input holds either the image or the recipe, and not both.</source>
        <translation>标准输入只能是图像或配方，不能两者都是。</translation>
    </message>
    <message>
        <source>--raw is for inputs without a header, and there is none such.</source>
        <translation>--raw 用于没有文件头的输入，但这里没有这样的输入。</translation>
    </message>
    <message>
        <source>Standard input is a terminal. Pipe an image into it, or name a file.</source>
        <translation>标准输入是终端。请通过管道传入图像，或指定文件。</translation>
    </message>
    <message>
        <source>Standard output is a terminal. Pipe it into a program, or name a file with -o.</source>
        <translation>标准输出是终端。请通过管道传给其他程序，或用 -o 指定文件。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to a test case, and is not replaced.</source>
        <translation>“%1”属于某个测试用例，不会被替换。</translation>
    </message>
    <message>
        <source>%1: skipped. %2</source>
        <translation>%1：已跳过。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not updated, since a case also reads it.</source>
        <translation>“%1”未更新，因为某个用例也会读取它。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not updated, since several cases expect it. Update one of them alone.</source>
        <translation>“%1”未更新，因为多个用例都期望它。请单独更新其中一个。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed, %3 skipped</source>
        <translation>%1 个通过，%2 个失败，%3 个跳过</translation>
    </message>
    <message>
        <source>%1, %2 updated</source>
        <translation>%1，%2 个已更新</translation>
    </message>
    <message>
        <source>No case was run, since there is no device for any.</source>
        <translation>没有运行任何用例，因为没有适用的设备。</translation>
    </message>
    <message>
        <source>undefined</source>
        <comment>PSNR</comment>
        <translation>未定义</translation>
    </message>
    <message>
        <source>infinite</source>
        <comment>PSNR</comment>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>%1, first at pixel (%2, %3)</source>
        <translation>%1，首个位于像素 (%2, %3)</translation>
    </message>
    <message>
        <source>With NaN on both sides</source>
        <translation>两侧均为 NaN</translation>
    </message>
    <message>
        <source>The depths differ</source>
        <translation>位深不同</translation>
    </message>
    <message>
        <source>compared as whole numbers</source>
        <translation>按整数比较</translation>
    </message>
    <message>
        <source>compared at %1 bits</source>
        <translation>按 %1 位比较</translation>
    </message>
    <message>
        <source>Bands on one side only, not compared</source>
        <translation>仅一侧具有的波段，未比较</translation>
    </message>
    <message>
        <source>The sizes differ: the result is %1, and the reference is %2.</source>
        <translation>尺寸不同：结果为 %1，参考为 %2。</translation>
    </message>
    <message>
        <source>it is not an image in any known format. As the input, raw frames take their size and layout from an option such as --raw 1920x1080:nv12</source>
        <translation>它不是任何已知格式的图像。原始帧作为输入时，需用 --raw 1920x1080:nv12 这样的选项给出尺寸和布局</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a layout of raw frames.</source>
        <translation>“%1”不是原始帧的布局。</translation>
    </message>
    <message>
        <source>The layouts are %1.</source>
        <translation>可用的布局有 %1。</translation>
    </message>
    <message>
        <source>%1 is not YUV, and so has neither a matrix nor a range.</source>
        <translation>%1 不是 YUV，因此没有矩阵和范围。</translation>
    </message>
    <message>
        <source>A layout takes one matrix (%1) and one range (%2), so &apos;%3&apos; has no place.</source>
        <translation>布局只接受一个矩阵（%1）和一个范围（%2），因此不能用“%3”。</translation>
    </message>
    <message>
        <source>Raw frames have a size and a layout, such as 1920x1080:nv12, and not &apos;%1&apos;.</source>
        <translation>原始帧需要尺寸和布局，如 1920x1080:nv12，而不是“%1”。</translation>
    </message>
    <message>
        <source>a frame of %1 has %2 bytes, which is %3 more than there are</source>
        <translation>%1 的一帧有 %2 字节，比现有的多 %3 字节</translation>
    </message>
    <message>
        <source>a frame of %1 has %2 bytes, so there are %3 too many for %4 of them, and %5 too few for %6</source>
        <translation>%1 的一帧有 %2 字节，按 %4 帧算多出 %3 字节，按 %6 帧算缺少 %5 字节</translation>
    </message>
    <message>
        <source>Some samples have more bits than %1 has, and were clamped. The layout may be another.</source>
        <translation>有些样本的位数多于 %1，已被截断。布局可能不对。</translation>
    </message>
    <message>
        <source>samples with more bits than its layout</source>
        <translation>位数多于其布局的样本</translation>
    </message>
    <message>
        <source>a frame of YUV may have up to %1 pixels</source>
        <translation>一帧 YUV 至多可有 %1 个像素</translation>
    </message>
    <message>
        <source>it has %1 frames, and the limit is %2</source>
        <translation>它有 %1 帧，而上限是 %2</translation>
    </message>
    <message>
        <source>a pipe gives each of its frames once</source>
        <translation>管道中的每一帧只能读取一次</translation>
    </message>
    <message>
        <source>its layout</source>
        <translation>它的布局</translation>
    </message>
    <message>
        <source>Its frames are %1, which the file itself does not say.</source>
        <translation>它的帧是 %1，文件本身不记录这一点。</translation>
    </message>
    <message>
        <source>its NumPy header is truncated or damaged</source>
        <translation>它的 NumPy 文件头不完整或已损坏</translation>
    </message>
    <message>
        <source>the array holds %1, and an image needs real numbers of up to 64 bits</source>
        <translation>数组中是%1，而图像需要至多 64 位的实数</translation>
    </message>
    <message>
        <source>the array holds Python objects, which are never unpickled. Convert it to numbers with astype() before saving it</source>
        <translation>数组中是 Python 对象，它们绝不会被 pickle 反序列化。请在保存前用 astype() 转为数字</translation>
    </message>
    <message>
        <source>complex numbers</source>
        <translation>复数</translation>
    </message>
    <message>
        <source>values of type &apos;%1&apos;</source>
        <translation>“%1”类型的值</translation>
    </message>
    <message>
        <source>records of a structured type</source>
        <translation>结构化类型的记录</translation>
    </message>
    <message>
        <source>it is of version %1.%2 of NumPy&apos;s format, and only 1.0 to 3.0 are known</source>
        <translation>它是 NumPy 格式的 %1.%2 版，而已知的只有 1.0 至 3.0</translation>
    </message>
    <message>
        <source>its shape %1 needs %2 bytes, and it has %3</source>
        <translation>形状 %1 需要 %2 字节，而它只有 %3 字节</translation>
    </message>
    <message>
        <source>the array has the shape %1, and an image has (H, W), (H, W, C) or (N, H, W, C)</source>
        <translation>数组的形状是 %1，而图像应为 (H, W)、(H, W, C) 或 (N, H, W, C)</translation>
    </message>
    <message>
        <source>the array is empty, with the shape %1</source>
        <translation>数组为空，形状是 %1</translation>
    </message>
    <message>
        <source>Its last channel has negative numbers, and so is a further band and not alpha.</source>
        <translation>它的最后一个通道含有负数，因此作为附加波段，而不是 Alpha。</translation>
    </message>
    <message>
        <source>Its last channel is taken as alpha, though its numbers lie outside 0..1.</source>
        <translation>它的最后一个通道被当作 Alpha，但其数值超出了 0..1。</translation>
    </message>
    <message>
        <source>The shape %1 was read with %2 bands, since channels come last. Grey frames have the shape (N, H, W, 1).</source>
        <translation>通道在最后一维，因此形状 %1 被读作 %2 个波段。灰度帧的形状应为 (N, H, W, 1)。</translation>
    </message>
    <message>
        <source>it is an archive of arrays. Unzip it, or save one array with numpy.save()</source>
        <translation>它是数组的归档。请解压，或用 numpy.save() 保存单个数组</translation>
    </message>
    <message>
        <source>its depth, colours or bands are not the first frame&apos;s, as an array needs. A numbered sequence takes any</source>
        <translation>它的位深、颜色或波段与第一帧不同，而数组要求一致。编号序列则没有限制</translation>
    </message>
    <message>
        <source>The numbers keep their own tone curve and colours, but will be read as linear sRGB.</source>
        <translation>数值保留了自己的色调曲线和颜色，但再读取时会被当作线性 sRGB。</translation>
    </message>
    <message>
        <source>The numbers keep their own tone curve and colours, but will be read as sRGB.</source>
        <translation>数值保留了自己的色调曲线和颜色，但再读取时会被当作 sRGB。</translation>
    </message>
    <message>
        <source>Lampwork has no samples of this array&apos;s type.</source>
        <translation>Lampwork 不支持此数组的样本类型。</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>CUDA device %1</source>
        <translation>CUDA 设备 %1</translation>
    </message>
    <message>
        <source>An image has sides under ten million, and up to %1 channels.</source>
        <translation>图像的边长须小于一千万，通道数最多为 %1。</translation>
    </message>
    <message>
        <source>This array is on a device that is not CUDA&apos;s. Copy it to the host.</source>
        <translation>此数组位于非 CUDA 设备上。请将其复制到主机。</translation>
    </message>
    <message>
        <source>This array starts at an address that does not suit its type. Copy it.</source>
        <translation>此数组的起始地址不符合其类型的对齐要求。请复制它。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on %2, and the image is on %3.</source>
        <translation>“%1”位于%2，而图像位于%3。</translation>
    </message>
    <message>
        <source>&apos;out&apos; overlaps itself: several of its elements lie at one address.</source>
        <translation>“out”与自身重叠：它的多个元素位于同一地址。</translation>
    </message>
    <message>
        <source>&apos;out&apos; overlaps an input, which the filter reads while it writes. Give it other memory.</source>
        <translation>“out”与某个输入重叠，而滤镜在写入时会读取该输入。请为它提供其他内存。</translation>
    </message>
    <message>
        <source>The image is on %1, and this filter is for %2.</source>
        <translation>图像位于 %1，而此滤镜用于 %2。</translation>
    </message>
    <message>
        <source>This filter was pickled by another version of Lampwork. Use one version on all machines, and keep filters in their own files or in recipes.</source>
        <translation>此滤镜由另一版本的 Lampwork 序列化。请在所有机器上使用同一版本，并将滤镜保存在各自的文件或配方中。</translation>
    </message>
    <message>
        <source>A recipe needs a step that is switched on.</source>
        <translation>配方需要至少一个已启用的步骤。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one step&apos;s alone. Name the step with &quot;as&quot;, and pass NAME={&quot;%1&quot;: VALUE}.</source>
        <translation>“%1”不只属于一个步骤。请用 &quot;as&quot; 为步骤命名，并传入 NAME={&quot;%1&quot;: VALUE}。</translation>
    </message>
    <message>
        <source>There is no CUDA device %1.</source>
        <translation>没有 CUDA 设备 %1。</translation>
    </message>
    <message>
        <source>%1 needs the whole image, so it cannot run on pieces of it.</source>
        <translation>%1 需要整幅图像，因此无法在其片段上运行。</translation>
    </message>
    <message>
        <source>A filter reads beyond the piece of the image that it was given. Raise its reach.</source>
        <translation>某个滤镜读取了所给图像片段之外的内容。请增大它的读取范围。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no report, and is not replaced.</source>
        <translation>“%1”不是报告，因此不会被替换。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has several frames, and only one picture can be compared.</source>
        <translation>“%1”包含多帧，而只能比较一幅图像。</translation>
    </message>
    <message>
        <source>A DCTL needs a function &apos;transform&apos; that returns a float3 or a float4.</source>
        <translation>DCTL 需要一个返回 float3 或 float4 的函数“transform”。</translation>
    </message>
    <message>
        <source>As plain CUDA, this fails: %1</source>
        <translation>作为纯 CUDA 代码，此处会出错：%1</translation>
    </message>
    <message>
        <source>As plain OpenCL, this fails: %1</source>
        <translation>作为纯 OpenCL 代码，此处会出错：%1</translation>
    </message>
    <message>
        <source>This table&apos;s numbers should follow between braces.</source>
        <translation>此表的数值应写在随后的花括号中。</translation>
    </message>
    <message>
        <source>A parametric ACES transform needs Resolve&apos;s own ACES code.</source>
        <translation>参数化 ACES 变换需要 Resolve 自带的 ACES 代码。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of a variable.</source>
        <translation>“%1”不能用作变量名。</translation>
    </message>
    <message>
        <source>There is no kind of control &apos;%1&apos;.</source>
        <translation>没有“%1”这种控件。</translation>
    </message>
    <message>
        <source>A %1 takes %2 arguments.</source>
        <translation>%1 需要 %2 个参数。</translation>
    </message>
    <message>
        <source>A combo box takes the number of its first choice, and two lists between braces.</source>
        <translation>下拉框需要初始选项的编号，以及两个用花括号括起的列表。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an encrypted DCTL, which only Resolve can run.</source>
        <translation>“%1”是加密的 DCTL，只有 Resolve 能运行。</translation>
    </message>
    <message>
        <source>This is a DCTL. Give it a name that ends in .dctl.</source>
        <translation>这是 DCTL。请使用以 .dctl 结尾的文件名。</translation>
    </message>
    <message>
        <source>Kernels and headers (*.cl *.cu *.dctl *.h *.cuh *.clh *.inc)</source>
        <translation>内核和头文件 (*.cl *.cu *.dctl *.h *.cuh *.clh *.inc)</translation>
    </message>
    <message>
        <source>@arg has no effect here. Put it on a line above the function.</source>
        <translation>@arg 在此处无效。请把它写在函数上方的一行中。</translation>
    </message>
</context>
<context>
    <name>Preset 1-first-filter</name>
    <message>
        <source>A First Filter</source>
        <translation>第一个滤镜</translation>
    </message>
    <message>
        <source>A few lines that tint a picture, with a slider and a colour.</source>
        <translation>几行代码为图像着色，带一个滑块和一个颜色。</translation>
    </message>
</context>
<context>
    <name>Preset 2-local-memory</name>
    <message>
        <source>Local Memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>A blur whose group loads each pixel once, and shares it.</source>
        <translation>一种模糊：工作组只加载每个像素一次并共享它。</translation>
    </message>
</context>
<context>
    <name>Preset 3-reduction</name>
    <message>
        <source>A Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Finds the brightest pixel of a dim 12-bit image, and counts those near it.</source>
        <translation>找出一幅昏暗的 12 位图像中最亮的像素，并统计与它接近的像素。</translation>
    </message>
</context>
<context>
    <name>Preset 4-cuda-pipeline</name>
    <message>
        <source>A CUDA Pipeline</source>
        <translation>CUDA 流水线</translation>
    </message>
    <message>
        <source>Two plain CUDA kernels that share buffers. It needs an NVIDIA card.</source>
        <translation>两个共享缓冲区的普通 CUDA 内核。需要 NVIDIA 显卡。</translation>
    </message>
</context>
<context>
    <name>Preset adaptive-threshold</name>
    <message>
        <source>Adaptive Threshold</source>
        <translation>自适应阈值</translation>
    </message>
    <message>
        <source>Makes white what is brighter than its surroundings.</source>
        <translation>把比周围更亮的部分变为白色。</translation>
    </message>
    <message>
        <source>local threshold, document, uneven light</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>局部阈值, 文档, 光照不均</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The size of the surroundings.</source>
        <translation>周围区域的大小。</translation>
    </message>
    <message>
        <source>offset</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Added to the surroundings&apos; luma. Below 0, a flat area is white.</source>
        <translation>加到周围的亮度上。小于 0 时，平坦区域为白色。</translation>
    </message>
    <message>
        <source>invert</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>反相</translation>
    </message>
    <message>
        <source>Swaps black and white.</source>
        <translation>交换黑色和白色。</translation>
    </message>
</context>
<context>
    <name>Preset auto-levels</name>
    <message>
        <source>Auto Levels</source>
        <translation>自动色阶</translation>
    </message>
    <message>
        <source>Stretches the tones from black to white.</source>
        <translation>将色调拉伸到从黑到白的整个范围。</translation>
    </message>
    <message>
        <source>clip</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>裁切比例</translation>
    </message>
    <message>
        <source>The percentage of pixels that may be lost at each end.</source>
        <translation>两端各允许丢失的像素百分比。</translation>
    </message>
    <message>
        <source>per_channel</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>逐通道</translation>
    </message>
    <message>
        <source>Stretches each colour by itself, which removes a cast.</source>
        <translation>分别拉伸每种颜色，可消除偏色。</translation>
    </message>
    <message>
        <source>normalize, auto contrast, stretch</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>归一化, 自动对比度, 拉伸</translation>
    </message>
</context>
<context>
    <name>Preset bilateral</name>
    <message>
        <source>Bilateral</source>
        <translation>双边滤波</translation>
    </message>
    <message>
        <source>Smooths among similar colours, and keeps edges.</source>
        <translation>在相近的颜色之间平滑，并保留边缘。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>The window&apos;s side is 2 * radius + 1.</source>
        <translation>窗口边长为 2 * 半径 + 1。</translation>
    </message>
    <message>
        <source>sigma_space</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>空间 Sigma</translation>
    </message>
    <message>
        <source>How far neighbours count.</source>
        <translation>多远的相邻像素参与计算。</translation>
    </message>
    <message>
        <source>sigma_range</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>值域 Sigma</translation>
    </message>
    <message>
        <source>How much colours may differ.</source>
        <translation>允许的颜色差异大小。</translation>
    </message>
    <message>
        <source>surface blur, skin</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>表面模糊, 磨皮</translation>
    </message>
</context>
<context>
    <name>Preset blend</name>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Lays a second image over this one.</source>
        <translation>将第二幅图像叠加到此图像上。</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>第二幅图像</translation>
    </message>
    <message>
        <source>The image that goes on top.</source>
        <translation>位于上层的图像。</translation>
    </message>
    <message>
        <source>mode</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>模式</translation>
    </message>
    <message>
        <source>How the two colours combine.</source>
        <translation>两种颜色的混合方式。</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A choice for mode</extracomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Multiply</source>
        <extracomment>A choice for mode</extracomment>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>A choice for mode</extracomment>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Overlay</source>
        <extracomment>A choice for mode</extracomment>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Darken</source>
        <extracomment>A choice for mode</extracomment>
        <translation>变暗</translation>
    </message>
    <message>
        <source>Lighten</source>
        <extracomment>A choice for mode</extracomment>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A choice for mode</extracomment>
        <translation>相加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <extracomment>A choice for mode</extracomment>
        <translation>减去</translation>
    </message>
    <message>
        <source>Difference</source>
        <extracomment>A choice for mode</extracomment>
        <translation>差值</translation>
    </message>
    <message>
        <source>opacity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>How much of it shows.</source>
        <translation>上层图像的可见程度。</translation>
    </message>
    <message>
        <source>fit</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>适配方式</translation>
    </message>
    <message>
        <source>What to do if the sizes differ.</source>
        <translation>尺寸不同时的处理方式。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <extracomment>A choice for fit</extracomment>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Centre</source>
        <extracomment>A choice for fit</extracomment>
        <translation>居中</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>A choice for fit</extracomment>
        <translation>平铺</translation>
    </message>
    <message>
        <source>overlay, layer, composite, multiply</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>叠加, 图层, 合成, 正片叠底</translation>
    </message>
</context>
<context>
    <name>Preset block-match</name>
    <message>
        <source>Block Match</source>
        <translation>块匹配</translation>
    </message>
    <message>
        <source>Shows where each 16x16 block lies in a second image.</source>
        <translation>显示每个 16x16 块在第二幅图像中的位置。</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>第二幅图像</translation>
    </message>
    <message>
        <source>The image in which blocks are sought.</source>
        <translation>在其中搜索块的图像。</translation>
    </message>
    <message>
        <source>all_sums</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>全部差值和</translation>
    </message>
    <message>
        <source>Lists all 256 offsets of each block in the CSV file, and not only the best.</source>
        <translation>在 CSV 文件中列出每个块的全部 256 个偏移，而不只是最佳的一个。</translation>
    </message>
</context>
<context>
    <name>Preset bloom</name>
    <message>
        <source>Bloom</source>
        <translation>泛光</translation>
    </message>
    <message>
        <source>Spreads a glow around the brightest parts.</source>
        <translation>在最亮的部分周围散发光晕。</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Only what is brighter glows.</source>
        <translation>只有比此值更亮的部分才发光。</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The width of the glow.</source>
        <translation>光晕的宽度。</translation>
    </message>
    <message>
        <source>intensity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>The strength of the glow.</source>
        <translation>光晕的强度。</translation>
    </message>
    <message>
        <source>glow</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>发光, 辉光</translation>
    </message>
</context>
<context>
    <name>Preset box</name>
    <message>
        <source>Box Blur</source>
        <translation>方框模糊</translation>
    </message>
    <message>
        <source>Averages a square around each pixel.</source>
        <translation>对每个像素周围的正方形区域取平均值。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>The square&apos;s side is 2 * radius + 1.</source>
        <translation>正方形边长为 2 * 半径 + 1。</translation>
    </message>
    <message>
        <source>linear</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>线性光</translation>
    </message>
    <message>
        <source>Blurs light, not code values.</source>
        <translation>对光强而非码值进行模糊。</translation>
    </message>
    <message>
        <source>mean, average</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>均值, 平均</translation>
    </message>
</context>
<context>
    <name>Preset brightness-contrast</name>
    <message>
        <source>Brightness and Contrast</source>
        <translation>亮度与对比度</translation>
    </message>
    <message>
        <source>Brightens or darkens, and spreads the midtones.</source>
        <translation>调亮或调暗，并拉开中间调。</translation>
    </message>
    <message>
        <source>brightness, contrast, brighten, lighten, darken</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>亮度, 对比度, 调亮, 提亮, 调暗</translation>
    </message>
    <message>
        <source>brightness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Black and white stay as they are.</source>
        <translation>黑色和白色保持不变。</translation>
    </message>
    <message>
        <source>contrast</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Steepens the tones at middle grey.</source>
        <translation>使中灰附近的色调更陡。</translation>
    </message>
</context>
<context>
    <name>Preset canny</name>
    <message>
        <source>Canny Edges</source>
        <translation>Canny 边缘检测</translation>
    </message>
    <message>
        <source>Traces edges as lines one pixel thin.</source>
        <translation>将边缘描绘为单像素宽的线条。</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>Blurs away finer detail.</source>
        <translation>模糊掉更细小的细节。</translation>
    </message>
    <message>
        <source>low</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>低阈值</translation>
    </message>
    <message>
        <source>An edge goes on while steeper than this.</source>
        <translation>梯度大于此值时，边缘继续延伸。</translation>
    </message>
    <message>
        <source>high</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>高阈值</translation>
    </message>
    <message>
        <source>An edge starts where steeper than this.</source>
        <translation>边缘从梯度大于此值的位置开始。</translation>
    </message>
    <message>
        <source>outline, contours</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>描边, 轮廓</translation>
    </message>
</context>
<context>
    <name>Preset channel-mixer</name>
    <message>
        <source>Channel Mixer</source>
        <translation>通道混合器</translation>
    </message>
    <message>
        <source>Mixes or swaps channels, or makes a grey from them.</source>
        <translation>混合或交换通道，或由它们生成灰度。</translation>
    </message>
    <message>
        <source>swap channels, infrared</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>交换通道, 红外</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>红</translation>
    </message>
    <message>
        <source>The new red&apos;s shares of R, G and B.</source>
        <translation>新的红色中 R、G、B 所占的比例。</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>绿</translation>
    </message>
    <message>
        <source>The new green&apos;s shares.</source>
        <translation>新的绿色的比例。</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>蓝</translation>
    </message>
    <message>
        <source>The new blue&apos;s shares.</source>
        <translation>新的蓝色的比例。</translation>
    </message>
    <message>
        <source>monochrome</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>单色</translation>
    </message>
    <message>
        <source>Gives all three the new red.</source>
        <translation>三个通道都使用新的红色。</translation>
    </message>
    <message>
        <source>keep_greys</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>保持灰色</translation>
    </message>
    <message>
        <source>Scales each channel&apos;s shares to a sum of 1.</source>
        <translation>把每个通道的比例缩放到总和为 1。</translation>
    </message>
</context>
<context>
    <name>Preset chroma-key</name>
    <message>
        <source>Chroma Key</source>
        <translation>色度抠像</translation>
    </message>
    <message>
        <source>Makes a green screen, or any colour, transparent.</source>
        <translation>使绿幕或任意颜色变为透明。</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The screen.</source>
        <translation>幕布的颜色。</translation>
    </message>
    <message>
        <source>tolerance</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>容差</translation>
    </message>
    <message>
        <source>How near a colour must be to vanish. Grey is 1 away.</source>
        <translation>颜色需要多接近才会消失。灰色的距离为 1。</translation>
    </message>
    <message>
        <source>softness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>The width of the fade beyond.</source>
        <translation>容差之外渐变过渡的宽度。</translation>
    </message>
    <message>
        <source>spill</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>溢色抑制</translation>
    </message>
    <message>
        <source>Removes the screen&apos;s reflection.</source>
        <translation>去除幕布的反光。</translation>
    </message>
    <message>
        <source>green screen, remove background, cut out</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>绿幕, 去除背景, 抠图</translation>
    </message>
</context>
<context>
    <name>Preset clahe</name>
    <message>
        <source>Local Contrast (CLAHE)</source>
        <translation>局部对比度 (CLAHE)</translation>
    </message>
    <message>
        <source>Equalizes each part by itself, up to a limit.</source>
        <translation>在限度内分别均衡每个区域。</translation>
    </message>
    <message>
        <source>tiles</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>网格数</translation>
    </message>
    <message>
        <source>How many cells lie along each side.</source>
        <translation>每条边上的单元格数量。</translation>
    </message>
    <message>
        <source>clip_limit</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>对比度限制</translation>
    </message>
    <message>
        <source>The most that a bin may hold, in average bins. Higher is harsher.</source>
        <translation>每个直方图区间的容量上限，以平均值的倍数计。越高效果越强烈。</translation>
    </message>
    <message>
        <source>adaptive equalization</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>自适应均衡</translation>
    </message>
</context>
<context>
    <name>Preset close</name>
    <message>
        <source>Close</source>
        <translation>闭运算</translation>
    </message>
    <message>
        <source>Fills dark details smaller than the square.</source>
        <translation>填充比正方形小的暗部细节。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>正方形覆盖的范围。</translation>
    </message>
</context>
<context>
    <name>Preset color-balance</name>
    <message>
        <source>Colour Balance</source>
        <translation>色彩平衡</translation>
    </message>
    <message>
        <source>Tints shadows, midtones and highlights apart.</source>
        <translation>分别为阴影、中间调和高光着色。</translation>
    </message>
    <message>
        <source>grading, split toning, cast</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>调色, 分离色调, 偏色</translation>
    </message>
    <message>
        <source>shadows</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Their tint. Any grey is neutral.</source>
        <translation>其色调。任何灰色都是中性的。</translation>
    </message>
    <message>
        <source>midtones</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>中间调</translation>
    </message>
    <message>
        <source>highlights</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>高光</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>How much of the tints is added.</source>
        <translation>加入多少色调。</translation>
    </message>
</context>
<context>
    <name>Preset color-matrix</name>
    <message>
        <source>Colour Matrix</source>
        <translation>颜色矩阵</translation>
    </message>
    <message>
        <source>Mixes each channel from all three. It starts as sepia.</source>
        <translation>由三个通道混合出每个通道。初始效果为棕褐色调。</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>红</translation>
    </message>
    <message>
        <source>The new red&apos;s shares of R, G and B.</source>
        <translation>新的红色中 R、G、B 的占比。</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>绿</translation>
    </message>
    <message>
        <source>The new green&apos;s shares.</source>
        <translation>新的绿色中各通道的占比。</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>蓝</translation>
    </message>
    <message>
        <source>The new blue&apos;s shares.</source>
        <translation>新的蓝色中各通道的占比。</translation>
    </message>
    <message>
        <source>offset</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Added to the new R, G and B.</source>
        <translation>加到新的 R、G、B 上。</translation>
    </message>
    <message>
        <source>sepia</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>棕褐色, 怀旧</translation>
    </message>
</context>
<context>
    <name>Preset convolve</name>
    <message>
        <source>Convolve</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>Weighs each pixel&apos;s neighbours by any matrix.</source>
        <translation>用任意矩阵对每个像素的邻域加权。</translation>
    </message>
    <message>
        <source>matrix</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>The weights, laid over the picture as written.</source>
        <translation>权重，按书写的方向覆盖在图像上。</translation>
    </message>
    <message>
        <source>normalize</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Divides by the weights&apos; sum, unless that is 0.</source>
        <translation>除以权重之和（和为 0 时除外）。</translation>
    </message>
    <message>
        <source>bias</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Is added to the result.</source>
        <translation>加到结果上。</translation>
    </message>
    <message>
        <source>flip</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Turns the matrix by 180 degrees, as a true convolution does.</source>
        <translation>像严格的卷积那样将矩阵旋转 180 度。</translation>
    </message>
    <message>
        <source>convolution, custom kernel</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>卷积, 自定义卷积核</translation>
    </message>
</context>
<context>
    <name>Preset crop</name>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Keeps a rectangle of the picture.</source>
        <translation>保留图像中的一个矩形区域。</translation>
    </message>
    <message>
        <source>x</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>左</translation>
    </message>
    <message>
        <source>The left edge, or -1 to centre it.</source>
        <translation>左边缘；-1 表示居中。</translation>
    </message>
    <message>
        <source>y</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>上</translation>
    </message>
    <message>
        <source>The top edge, or -1 to centre it.</source>
        <translation>上边缘；-1 表示居中。</translation>
    </message>
    <message>
        <source>width</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>宽度</translation>
    </message>
    <message>
        <source>It ends at the picture&apos;s edge.</source>
        <translation>最多到图像边缘为止。</translation>
    </message>
    <message>
        <source>height</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>高度</translation>
    </message>
    <message>
        <source>trim, cut</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>修剪, 剪裁</translation>
    </message>
    <message>
        <source>Centred</source>
        <extracomment>In place of a number for x
----------
In place of a number for y</extracomment>
        <translation>居中</translation>
    </message>
</context>
<context>
    <name>Preset curves</name>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Maps tones along a smooth curve through points.</source>
        <translation>沿经过各控制点的平滑曲线映射色调。</translation>
    </message>
    <message>
        <source>points</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>控制点</translation>
    </message>
    <message>
        <source>A row for each point: a tone, and what it becomes.</source>
        <translation>每个点一行：输入色调及其输出值。</translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>白点</translation>
    </message>
    <message>
        <source>The number that stands for white in the points, such as 255.</source>
        <translation>控制点中代表白色的数值，例如 255。</translation>
    </message>
    <message>
        <source>channel</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>通道</translation>
    </message>
    <message>
        <source>The colours to change.</source>
        <translation>要更改的颜色。</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>A choice for channel</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A choice for channel</extracomment>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A choice for channel</extracomment>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>A choice for channel</extracomment>
        <translation>蓝</translation>
    </message>
    <message>
        <source>tone curve, S-curve</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>色调曲线, S 曲线</translation>
    </message>
</context>
<context>
    <name>Preset deconvolve</name>
    <message>
        <source>Deconvolve</source>
        <translation>反卷积</translation>
    </message>
    <message>
        <source>Undoes a blur of a known shape and size.</source>
        <translation>消除形状和大小已知的模糊。</translation>
    </message>
    <message>
        <source>deblur, deconvolution, wiener, refocus</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>去模糊, 去卷积, 维纳, 重新对焦</translation>
    </message>
    <message>
        <source>shape</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>形状</translation>
    </message>
    <message>
        <source>Disc is for a picture out of focus.</source>
        <translation>圆盘适用于失焦的图像。</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <extracomment>A choice for shape</extracomment>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Disc</source>
        <extracomment>A choice for shape</extracomment>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s sigma, or the disc&apos;s radius.</source>
        <translation>高斯的 sigma，或圆盘的半径。</translation>
    </message>
    <message>
        <source>noise</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Less brings back finer detail, and more grain and ringing.</source>
        <translation>值越小，恢复的细节越精细，颗粒和振铃也越多。</translation>
    </message>
</context>
<context>
    <name>Preset dehaze</name>
    <message>
        <source>Dehaze</source>
        <translation>去雾</translation>
    </message>
    <message>
        <source>Clears haze, mist and smoke.</source>
        <translation>去除霾、雾和烟。</translation>
    </message>
    <message>
        <source>fog, clarity, dark channel</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>雾, 清晰度, 暗通道</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>The size of a patch.</source>
        <translation>图块的大小。</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>How much of the haze is removed.</source>
        <translation>去除多少雾气。</translation>
    </message>
</context>
<context>
    <name>Preset demosaic</name>
    <message>
        <source>Demosaic</source>
        <translation>去马赛克</translation>
    </message>
    <message>
        <source>Makes a colour picture from a sensor&apos;s Bayer mosaic.</source>
        <translation>由传感器的拜耳马赛克生成彩色图像。</translation>
    </message>
    <message>
        <source>debayer, raw, cfa</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>拜耳, RAW, CFA</translation>
    </message>
    <message>
        <source>pattern</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>图案</translation>
    </message>
    <message>
        <source>The colours of the top left two by two pixels.</source>
        <translation>左上角 2×2 个像素的颜色。</translation>
    </message>
    <message>
        <source>RGGB</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>RGGB</translation>
    </message>
    <message>
        <source>GRBG</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>GRBG</translation>
    </message>
    <message>
        <source>GBRG</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>GBRG</translation>
    </message>
    <message>
        <source>BGGR</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>BGGR</translation>
    </message>
</context>
<context>
    <name>Preset difference</name>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Shows and counts where a second image differs.</source>
        <translation>显示并统计与第二幅图像不同之处。</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>第二幅图像</translation>
    </message>
    <message>
        <source>The image to compare with. Their top left corners meet.</source>
        <translation>用于比较的图像。两者的左上角对齐。</translation>
    </message>
    <message>
        <source>tolerance</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>容差</translation>
    </message>
    <message>
        <source>Only larger differences count.</source>
        <translation>只统计大于此值的差异。</translation>
    </message>
    <message>
        <source>gain</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>增益</translation>
    </message>
    <message>
        <source>Brightens small differences.</source>
        <translation>提亮细小的差异。</translation>
    </message>
    <message>
        <source>compare, subtract</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>比较, 相减</translation>
    </message>
</context>
<context>
    <name>Preset dilate</name>
    <message>
        <source>Dilate</source>
        <translation>膨胀</translation>
    </message>
    <message>
        <source>Grows bright areas, and shrinks dark ones.</source>
        <translation>扩大亮区，缩小暗区。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>正方形覆盖的范围。</translation>
    </message>
</context>
<context>
    <name>Preset displace</name>
    <message>
        <source>Displace</source>
        <translation>置换</translation>
    </message>
    <message>
        <source>Moves pixels as a second image says.</source>
        <translation>按第二幅图像的指示移动像素。</translation>
    </message>
    <message>
        <source>warp, ripple, displacement map</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>扭曲, 波纹, 置换图</translation>
    </message>
    <message>
        <source>map</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>置换图</translation>
    </message>
    <message>
        <source>Its red shifts sideways, and its green up and down. Middle grey is no shift.</source>
        <translation>红色控制水平移动，绿色控制垂直移动。中灰表示不移动。</translation>
    </message>
    <message>
        <source>across</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>水平</translation>
    </message>
    <message>
        <source>How far to the right full red reads.</source>
        <translation>纯红色向右读取多远。</translation>
    </message>
    <message>
        <source>down</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>垂直</translation>
    </message>
    <message>
        <source>How far down full green reads.</source>
        <translation>纯绿色向下读取多远。</translation>
    </message>
</context>
<context>
    <name>Preset distance-transform</name>
    <message>
        <source>Distance Transform</source>
        <translation>距离变换</translation>
    </message>
    <message>
        <source>Shows how far each pixel is from a dark one.</source>
        <translation>显示每个像素到最近暗像素的距离。</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Luma up to this is dark.</source>
        <translation>亮度不超过此值即视为暗。</translation>
    </message>
    <message>
        <source>invert</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>反转</translation>
    </message>
    <message>
        <source>Measures to bright pixels instead.</source>
        <translation>改为测量到亮像素的距离。</translation>
    </message>
    <message>
        <source>max_distance</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>最大距离</translation>
    </message>
    <message>
        <source>The distance shown as white.</source>
        <translation>显示为白色的距离。</translation>
    </message>
</context>
<context>
    <name>Preset dither</name>
    <message>
        <source>Dither</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Keeps a few levels, and mixes them in a pattern.</source>
        <translation>只保留几个色阶，并按图案混合。</translation>
    </message>
    <message>
        <source>posterize, quantize, retro</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>色调分离, 量化, 复古</translation>
    </message>
    <message>
        <source>levels</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>色阶数</translation>
    </message>
    <message>
        <source>How many each channel keeps.</source>
        <translation>每个通道保留的数量。</translation>
    </message>
    <message>
        <source>pattern</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>图案</translation>
    </message>
    <message>
        <source>None takes the nearest level.</source>
        <translation>“无”取最接近的色阶。</translation>
    </message>
    <message>
        <source>Bayer</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>拜耳</translation>
    </message>
    <message>
        <source>Scattered</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>分散</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>Preset emboss</name>
    <message>
        <source>Emboss</source>
        <translation>浮雕</translation>
    </message>
    <message>
        <source>Presses the image into grey metal, lit from one side.</source>
        <translation>将图像压印到单侧受光的灰色金属上。</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>角度</translation>
    </message>
    <message>
        <source>Where the light comes from, in degrees anticlockwise from the right.</source>
        <translation>光的来向，从右侧起按逆时针计的度数。</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>The depth of the relief.</source>
        <translation>浮雕的深度。</translation>
    </message>
    <message>
        <source>keep</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>保留原图</translation>
    </message>
    <message>
        <source>How much of the image shows.</source>
        <translation>原图的可见程度。</translation>
    </message>
</context>
<context>
    <name>Preset equalize</name>
    <message>
        <source>Equalize</source>
        <translation>直方图均衡化</translation>
    </message>
    <message>
        <source>Spreads the tones so that all are equally common.</source>
        <translation>重新分布色调，使各色调出现的频率相同。</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>程度</translation>
    </message>
    <message>
        <source>How much of the change to make.</source>
        <translation>应用更改的程度。</translation>
    </message>
</context>
<context>
    <name>Preset erode</name>
    <message>
        <source>Erode</source>
        <translation>腐蚀</translation>
    </message>
    <message>
        <source>Shrinks bright areas, and grows dark ones.</source>
        <translation>缩小亮区，扩大暗区。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>正方形覆盖的范围。</translation>
    </message>
</context>
<context>
    <name>Preset exposure</name>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Lets in more or less light, as a camera would.</source>
        <translation>像相机一样增加或减少进光量。</translation>
    </message>
    <message>
        <source>stops</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>曝光档数</translation>
    </message>
    <message>
        <source>Each one doubles the light.</source>
        <translation>每增加一档，光量加倍。</translation>
    </message>
    <message>
        <source>offset</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Light that is added everywhere.</source>
        <translation>在所有位置增加的光量。</translation>
    </message>
    <message>
        <source>stops, EV</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>档, EV</translation>
    </message>
</context>
<context>
    <name>Preset fill-holes</name>
    <message>
        <source>Fill Holes</source>
        <translation>填充孔洞</translation>
    </message>
    <message>
        <source>Makes bright objects white, with the holes in them.</source>
        <translation>把明亮的对象连同其中的孔洞变为白色。</translation>
    </message>
    <message>
        <source>solid, flood fill</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>实心, 泛洪填充</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Objects have a luma above this.</source>
        <translation>对象的亮度高于此值。</translation>
    </message>
</context>
<context>
    <name>Preset film-grain</name>
    <message>
        <source>Film Grain</source>
        <translation>胶片颗粒</translation>
    </message>
    <message>
        <source>Adds the grain of film, most of all in midtones.</source>
        <translation>添加胶片颗粒，在中间调中最明显。</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>程度</translation>
    </message>
    <message>
        <source>The strength of the grain.</source>
        <translation>颗粒的强度。</translation>
    </message>
    <message>
        <source>size</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>大小</translation>
    </message>
    <message>
        <source>The size of a grain.</source>
        <translation>单个颗粒的大小。</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>From grey grain to coloured.</source>
        <translation>从灰色颗粒到彩色颗粒。</translation>
    </message>
    <message>
        <source>seed</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each gives another pattern.</source>
        <translation>每个值产生不同的图案。</translation>
    </message>
</context>
<context>
    <name>Preset flashlight</name>
    <message>
        <source>Flashlight</source>
        <translation>手电筒</translation>
    </message>
    <message>
        <source>Darkens the image, but for a pool of light.</source>
        <translation>使图像变暗，只留下一片光斑。</translation>
    </message>
    <message>
        <source>pos</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the light is.</source>
        <translation>光所在的位置。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far it reaches.</source>
        <translation>光照到的范围。</translation>
    </message>
    <message>
        <source>ambient</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>环境光</translation>
    </message>
    <message>
        <source>The light that is everywhere.</source>
        <translation>照亮所有位置的光。</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The light&apos;s colour.</source>
        <translation>光的颜色。</translation>
    </message>
    <message>
        <source>spotlight, torch</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>聚光灯, 电筒</translation>
    </message>
</context>
<context>
    <name>Preset flashlight-classic</name>
    <message>
        <source>Classic Flashlight</source>
        <translation>经典手电筒</translation>
    </message>
    <message>
        <source>A yellow glow on black. It needs no image.</source>
        <translation>黑色背景上的黄色光晕。无需图像。</translation>
    </message>
    <message>
        <source>pos</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the light is.</source>
        <translation>光所在的位置。</translation>
    </message>
</context>
<context>
    <name>Preset flip</name>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Mirrors the picture.</source>
        <translation>镜像图像。</translation>
    </message>
    <message>
        <source>mirror, flop, reflect, upside down</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>镜像, 反射, 倒置</translation>
    </message>
    <message>
        <source>direction</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>方向</translation>
    </message>
    <message>
        <source>Horizontal swaps left and right.</source>
        <translation>“水平”交换左右。</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <extracomment>A choice for direction</extracomment>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <extracomment>A choice for direction</extracomment>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>A choice for direction</extracomment>
        <translation>两者</translation>
    </message>
</context>
<context>
    <name>Preset frame-difference</name>
    <message>
        <source>Frame Difference</source>
        <translation>帧差</translation>
    </message>
    <message>
        <source>Shows what has changed since the frame before.</source>
        <translation>显示自上一帧以来的变化。</translation>
    </message>
    <message>
        <source>motion, movement, change</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>运动, 移动, 变化</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>前一帧</translation>
    </message>
    <message>
        <source>The frame to compare with.</source>
        <translation>用于比较的帧。</translation>
    </message>
    <message>
        <source>gain</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>增益</translation>
    </message>
    <message>
        <source>Makes small changes visible.</source>
        <translation>使细微变化可见。</translation>
    </message>
</context>
<context>
    <name>Preset gaussian</name>
    <message>
        <source>Gaussian Blur</source>
        <translation>高斯模糊</translation>
    </message>
    <message>
        <source>Blurs smoothly, to three sigma each way.</source>
        <translation>平滑地模糊，每个方向取到三倍 Sigma。</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The width of the blur.</source>
        <translation>模糊的宽度。</translation>
    </message>
    <message>
        <source>linear</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>线性光</translation>
    </message>
    <message>
        <source>Blurs light, not code values.</source>
        <translation>对光强而非码值进行模糊。</translation>
    </message>
    <message>
        <source>blur, soften, smooth</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>模糊, 柔化, 平滑</translation>
    </message>
</context>
<context>
    <name>Preset gradient</name>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Fades from one colour to another. It needs no image.</source>
        <translation>从一种颜色过渡到另一种。不需要图像。</translation>
    </message>
    <message>
        <source>ramp, fade, fill, graduated</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>过渡, 淡出, 填充</translation>
    </message>
    <message>
        <source>shape</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>形状</translation>
    </message>
    <message>
        <source>Radial spreads from the start.</source>
        <translation>“径向”从起点向外扩散。</translation>
    </message>
    <message>
        <source>Linear</source>
        <extracomment>A choice for shape</extracomment>
        <translation>线性</translation>
    </message>
    <message>
        <source>Radial</source>
        <extracomment>A choice for shape</extracomment>
        <translation>径向</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>起点</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>终点</translation>
    </message>
    <message>
        <source>start_color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>起点颜色</translation>
    </message>
    <message>
        <source>end_color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>终点颜色</translation>
    </message>
    <message>
        <source>smooth</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Eases in and out.</source>
        <translation>缓入缓出。</translation>
    </message>
    <message>
        <source>Where the fade begins.</source>
        <translation>过渡开始的位置。</translation>
    </message>
    <message>
        <source>Where it is complete.</source>
        <translation>过渡结束的位置。</translation>
    </message>
    <message>
        <source>Up to the start.</source>
        <translation>起点之前的颜色。</translation>
    </message>
    <message>
        <source>From the end on.</source>
        <translation>终点之后的颜色。</translation>
    </message>
</context>
<context>
    <name>Preset gradient-map</name>
    <message>
        <source>Gradient Map</source>
        <translation>渐变映射</translation>
    </message>
    <message>
        <source>Paints each brightness in a colour of a gradient.</source>
        <translation>用渐变中的颜色为每个亮度着色。</translation>
    </message>
    <message>
        <source>duotone, false colour, colourize, toning</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>双色调, 伪彩色, 着色</translation>
    </message>
    <message>
        <source>dark</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>暗部</translation>
    </message>
    <message>
        <source>What black becomes.</source>
        <translation>黑色变成的颜色。</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>中间</translation>
    </message>
    <message>
        <source>What the midpoint becomes.</source>
        <translation>中点变成的颜色。</translation>
    </message>
    <message>
        <source>light</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>亮部</translation>
    </message>
    <message>
        <source>What white becomes.</source>
        <translation>白色变成的颜色。</translation>
    </message>
    <message>
        <source>midpoint</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>中点</translation>
    </message>
    <message>
        <source>The luma that gets the middle colour.</source>
        <translation>取中间颜色的亮度。</translation>
    </message>
</context>
<context>
    <name>Preset grayscale</name>
    <message>
        <source>Grayscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Replaces each colour with its Rec. 709 luma.</source>
        <translation>将每种颜色替换为其 Rec. 709 亮度。</translation>
    </message>
    <message>
        <source>black and white, monochrome, desaturate</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>黑白, 单色, 去色</translation>
    </message>
</context>
<context>
    <name>Preset guided</name>
    <message>
        <source>Guided Filter</source>
        <translation>导向滤波</translation>
    </message>
    <message>
        <source>Smooths flat areas and keeps edges, without halos.</source>
        <translation>平滑平坦区域并保留边缘，不产生光晕。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far a window reaches.</source>
        <translation>窗口覆盖的范围。</translation>
    </message>
    <message>
        <source>epsilon</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Variance below this is smoothed.</source>
        <translation>方差低于此值的区域会被平滑。</translation>
    </message>
</context>
<context>
    <name>Preset halftone</name>
    <message>
        <source>Halftone</source>
        <translation>半色调</translation>
    </message>
    <message>
        <source>Prints the image in dots of ink.</source>
        <translation>用油墨网点印出图像。</translation>
    </message>
    <message>
        <source>size</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>大小</translation>
    </message>
    <message>
        <source>From one dot to the next.</source>
        <translation>相邻网点的间距。</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>角度</translation>
    </message>
    <message>
        <source>The screen&apos;s slant, in degrees.</source>
        <translation>网屏的倾斜度数。</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Cyan, magenta and yellow, not black.</source>
        <translation>使用青、品红和黄，而非黑色。</translation>
    </message>
</context>
<context>
    <name>Preset harris</name>
    <message>
        <source>Harris Corners</source>
        <translation>Harris 角点</translation>
    </message>
    <message>
        <source>Marks, counts and lists the corners.</source>
        <translation>标记、计数并列出角点。</translation>
    </message>
    <message>
        <source>features, keypoints, interest points</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>特征, 关键点, 兴趣点</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The size of a corner.</source>
        <translation>角点的大小。</translation>
    </message>
    <message>
        <source>k</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>k</translation>
    </message>
    <message>
        <source>More of it rejects more edges.</source>
        <translation>越大，排除的边缘越多。</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Weaker corners are left out.</source>
        <translation>更弱的角点会被忽略。</translation>
    </message>
    <message>
        <source>spacing</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>间距</translation>
    </message>
    <message>
        <source>Of corners this near, the strongest stays.</source>
        <translation>在此距离内的角点中，只保留最强的。</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Of the crosses.</source>
        <translation>十字的颜色。</translation>
    </message>
    <message>
        <source>arm</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>臂长</translation>
    </message>
    <message>
        <source>How far a cross reaches.</source>
        <translation>十字伸出的长度。</translation>
    </message>
</context>
<context>
    <name>Preset hue-saturation</name>
    <message>
        <source>Hue and Saturation</source>
        <translation>色相与饱和度</translation>
    </message>
    <message>
        <source>Shifts colours, and makes them strong or pale.</source>
        <translation>偏移颜色，并使其更浓或更淡。</translation>
    </message>
    <message>
        <source>hue</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>色相</translation>
    </message>
    <message>
        <source>Degrees from red towards green.</source>
        <translation>从红色向绿色偏移的度数。</translation>
    </message>
    <message>
        <source>saturation</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>0 is grey, and 1 no change.</source>
        <translation>0 为灰色，1 为不变。</translation>
    </message>
    <message>
        <source>lightness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>明度</translation>
    </message>
    <message>
        <source>-1 is black, and 1 white.</source>
        <translation>-1 为黑色，1 为白色。</translation>
    </message>
    <message>
        <source>HSL, HSV, saturation</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>HSL, HSV, 饱和度</translation>
    </message>
</context>
<context>
    <name>Preset inpaint</name>
    <message>
        <source>Inpaint</source>
        <translation>修补</translation>
    </message>
    <message>
        <source>Fills what you paint over from its surroundings.</source>
        <translation>用周围的内容填充你涂抹的区域。</translation>
    </message>
    <message>
        <source>heal, retouch, remove, spot, scratch, dust</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>修复, 修图, 去除, 污点, 划痕, 灰尘</translation>
    </message>
    <message>
        <source>holes</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>孔洞</translation>
    </message>
    <message>
        <source>White where the picture is replaced.</source>
        <translation>白色处的图像会被替换。</translation>
    </message>
</context>
<context>
    <name>Preset invert</name>
    <message>
        <source>Invert</source>
        <translation>反相</translation>
    </message>
    <message>
        <source>Makes a negative, and keeps alpha.</source>
        <translation>生成负片，并保留 Alpha。</translation>
    </message>
    <message>
        <source>negative</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>负片, 底片</translation>
    </message>
</context>
<context>
    <name>Preset kuwahara</name>
    <message>
        <source>Kuwahara</source>
        <translation>Kuwahara 滤波</translation>
    </message>
    <message>
        <source>Paints in flat strokes that keep their edges.</source>
        <translation>以保留边缘的平涂笔触作画。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>The size of the strokes.</source>
        <translation>笔触的大小。</translation>
    </message>
    <message>
        <source>sharpness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>锐度</translation>
    </message>
    <message>
        <source>How much the calmest is favoured.</source>
        <translation>偏向最平坦区域的程度。</translation>
    </message>
    <message>
        <source>oil paint</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>油画</translation>
    </message>
</context>
<context>
    <name>Preset label</name>
    <message>
        <source>Label Objects</source>
        <translation>标记对象</translation>
    </message>
    <message>
        <source>Counts, colours and measures the bright objects.</source>
        <translation>对明亮的对象计数、着色并测量。</translation>
    </message>
    <message>
        <source>count, count cells, connected components, blobs, particles</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>计数, 细胞计数, 连通域, 斑点, 颗粒</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>connectivity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>连通性</translation>
    </message>
    <message>
        <source>With 8, touching corners connect.</source>
        <translation>为 8 时，对角相接也算连通。</translation>
    </message>
    <message>
        <source>4</source>
        <extracomment>A choice for connectivity</extracomment>
        <translation>4</translation>
    </message>
    <message>
        <source>8</source>
        <extracomment>A choice for connectivity</extracomment>
        <translation>8</translation>
    </message>
    <message>
        <source>min_area</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>Objects of fewer pixels are left out.</source>
        <translation>像素更少的对象会被忽略。</translation>
    </message>
    <message>
        <source>Objects have a luma above this. With -1, it is found by Otsu&apos;s method.</source>
        <translation>对象的亮度高于此值。为 -1 时，用大津法求出。</translation>
    </message>
    <message>
        <source>Auto</source>
        <extracomment>In place of a number for threshold</extracomment>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>Preset lens-blur</name>
    <message>
        <source>Lens Blur</source>
        <translation>镜头模糊</translation>
    </message>
    <message>
        <source>Throws the image out of focus: lights become discs.</source>
        <translation>使图像失焦：光点变成光斑。</translation>
    </message>
    <message>
        <source>highlights</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>高光</translation>
    </message>
    <message>
        <source>Brightens what is almost white, so that its discs stand out.</source>
        <translation>提亮接近白色的部分，使其光斑更突出。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>The size of the discs.</source>
        <translation>光斑的大小。</translation>
    </message>
    <message>
        <source>bokeh, defocus</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>散景, 虚化</translation>
    </message>
</context>
<context>
    <name>Preset lens-distortion</name>
    <message>
        <source>Lens Distortion</source>
        <translation>镜头畸变</translation>
    </message>
    <message>
        <source>Adds or corrects a barrel or pincushion shape.</source>
        <translation>添加或校正桶形、枕形畸变。</translation>
    </message>
    <message>
        <source>k1</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>k1</translation>
    </message>
    <message>
        <source>Above 0 it bulges like a barrel, and below it pinches like a pincushion.</source>
        <translation>大于 0 时呈桶形外凸，小于 0 时呈枕形内凹。</translation>
    </message>
    <message>
        <source>k2</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>k2</translation>
    </message>
    <message>
        <source>The same, mostly for the corners.</source>
        <translation>作用相同，主要影响四角。</translation>
    </message>
    <message>
        <source>zoom</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Enlarges, to hide a barrel&apos;s edges.</source>
        <translation>放大图像，以隐藏桶形的边缘。</translation>
    </message>
    <message>
        <source>fisheye, undistort</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>鱼眼, 畸变校正</translation>
    </message>
</context>
<context>
    <name>Preset levels</name>
    <message>
        <source>Levels</source>
        <translation>色阶</translation>
    </message>
    <message>
        <source>Sets the black point, white point and midtones.</source>
        <translation>设置黑点、白点和中间调。</translation>
    </message>
    <message>
        <source>black</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>黑点</translation>
    </message>
    <message>
        <source>This value becomes black.</source>
        <translation>此值变为黑色。</translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>白点</translation>
    </message>
    <message>
        <source>This value becomes white.</source>
        <translation>此值变为白色。</translation>
    </message>
    <message>
        <source>gamma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>伽马</translation>
    </message>
    <message>
        <source>Above 1, midtones brighten.</source>
        <translation>大于 1 时中间调变亮。</translation>
    </message>
    <message>
        <source>output_black</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>输出黑点</translation>
    </message>
    <message>
        <source>The result&apos;s darkest value.</source>
        <translation>结果中最暗的值。</translation>
    </message>
    <message>
        <source>output_white</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>输出白点</translation>
    </message>
    <message>
        <source>The result&apos;s lightest value.</source>
        <translation>结果中最亮的值。</translation>
    </message>
    <message>
        <source>gamma, black point, white point</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>伽马, 黑场, 白场</translation>
    </message>
</context>
<context>
    <name>Preset local-laplacian</name>
    <message>
        <source>Local Laplacian</source>
        <translation>局部拉普拉斯</translation>
    </message>
    <message>
        <source>Strengthens or softens detail, without halos.</source>
        <translation>增强或柔化细节，不产生光晕。</translation>
    </message>
    <message>
        <source>clarity, texture, local contrast, structure</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>清晰度, 纹理, 局部对比度, 结构</translation>
    </message>
    <message>
        <source>levels</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>层数</translation>
    </message>
    <message>
        <source>Each reaches twice as far.</source>
        <translation>每多一层，范围加倍。</translation>
    </message>
    <message>
        <source>detail</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>细节</translation>
    </message>
    <message>
        <source>Above 0 it adds, and below it smooths.</source>
        <translation>大于 0 时增强，小于 0 时平滑。</translation>
    </message>
    <message>
        <source>contrast</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Below 1, strong edges get weaker.</source>
        <translation>小于 1 时，强边缘变弱。</translation>
    </message>
</context>
<context>
    <name>Preset lut3d</name>
    <message>
        <source>Colour Lookup</source>
        <translation>颜色查找表</translation>
    </message>
    <message>
        <source>Grades colours by the table in a .cube file.</source>
        <translation>按 .cube 文件中的查找表调色。</translation>
    </message>
    <message>
        <source>lut</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>查找表</translation>
    </message>
    <message>
        <source>A 1D or 3D table. It starts as teal and orange.</source>
        <translation>一维或三维查找表。初始为青橙色调。</translation>
    </message>
    <message>
        <source>interpolation</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>插值</translation>
    </message>
    <message>
        <source>How to blend the entries of a 3D table.</source>
        <translation>三维查找表各项之间的插值方式。</translation>
    </message>
    <message>
        <source>Tetrahedral</source>
        <extracomment>A choice for interpolation</extracomment>
        <translation>四面体</translation>
    </message>
    <message>
        <source>Trilinear</source>
        <extracomment>A choice for interpolation</extracomment>
        <translation>三线性</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>程度</translation>
    </message>
    <message>
        <source>How much of the change to make.</source>
        <translation>应用更改的程度。</translation>
    </message>
    <message>
        <source>LUT, film look</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>LUT, 胶片风格</translation>
    </message>
</context>
<context>
    <name>Preset mandelbrot</name>
    <message>
        <source>Mandelbrot</source>
        <translation>曼德博集合</translation>
    </message>
    <message>
        <source>Draws the Mandelbrot set. It needs no image.</source>
        <translation>绘制曼德博集合。无需图像。</translation>
    </message>
    <message>
        <source>centre</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>中心</translation>
    </message>
    <message>
        <source>The complex number in the middle.</source>
        <translation>位于中心的复数。</translation>
    </message>
    <message>
        <source>zoom</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>At 1, the shorter side spans 2.5.</source>
        <translation>为 1 时，短边的跨度为 2.5。</translation>
    </message>
    <message>
        <source>iterations</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>More of them show finer detail.</source>
        <translation>次数越多，细节越精细。</translation>
    </message>
    <message>
        <source>phase</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>相位</translation>
    </message>
    <message>
        <source>Shifts the colours.</source>
        <translation>偏移颜色。</translation>
    </message>
</context>
<context>
    <name>Preset median</name>
    <message>
        <source>Median</source>
        <translation>中值滤波</translation>
    </message>
    <message>
        <source>Removes specks and keeps edges sharp.</source>
        <translation>去除斑点并保持边缘锐利。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>正方形覆盖的范围。</translation>
    </message>
    <message>
        <source>despeckle, salt and pepper</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>去斑, 椒盐噪声</translation>
    </message>
</context>
<context>
    <name>Preset menus</name>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Denoise</source>
        <translation>降噪</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Morphology</source>
        <translation>形态学</translation>
    </message>
    <message>
        <source>Stylize</source>
        <translation>风格化</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>Preset motion-blur</name>
    <message>
        <source>Motion Blur</source>
        <translation>动感模糊</translation>
    </message>
    <message>
        <source>Smears along a line, as if the camera had moved.</source>
        <translation>沿直线拖抹，如同相机发生了移动。</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>长度</translation>
    </message>
    <message>
        <source>How far it moved.</source>
        <translation>移动的距离。</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>角度</translation>
    </message>
    <message>
        <source>Degrees anticlockwise from level.</source>
        <translation>从水平方向起按逆时针计的度数。</translation>
    </message>
    <message>
        <source>linear</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>线性光</translation>
    </message>
    <message>
        <source>Blurs in linear light.</source>
        <translation>在线性光下模糊。</translation>
    </message>
</context>
<context>
    <name>Preset nl-means</name>
    <message>
        <source>Non-Local Means</source>
        <translation>非局部均值</translation>
    </message>
    <message>
        <source>Averages pixels whose surroundings look alike.</source>
        <translation>对周围区域相似的像素取平均值。</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>About twice the noise to remove.</source>
        <translation>约为要去除的噪声的两倍。</translation>
    </message>
    <message>
        <source>search</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>搜索半径</translation>
    </message>
    <message>
        <source>How far it looks.</source>
        <translation>搜索的范围。</translation>
    </message>
    <message>
        <source>patch</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>图像块半径</translation>
    </message>
    <message>
        <source>A patch&apos;s radius.</source>
        <translation>图像块的半径。</translation>
    </message>
    <message>
        <source>denoise, noise reduction</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>去噪, 降噪</translation>
    </message>
</context>
<context>
    <name>Preset noise</name>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Clouds or static. It needs no image.</source>
        <translation>云彩或雪花噪声。无需图像。</translation>
    </message>
    <message>
        <source>kind</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>类型</translation>
    </message>
    <message>
        <source>White is random in every pixel.</source>
        <translation>白噪声的每个像素都是随机的。</translation>
    </message>
    <message>
        <source>Clouds</source>
        <extracomment>A choice for kind</extracomment>
        <translation>云彩</translation>
    </message>
    <message>
        <source>White</source>
        <extracomment>A choice for kind</extracomment>
        <translation>白噪声</translation>
    </message>
    <message>
        <source>size</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>大小</translation>
    </message>
    <message>
        <source>The size of a cloud.</source>
        <translation>云团的大小。</translation>
    </message>
    <message>
        <source>octaves</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>倍频数</translation>
    </message>
    <message>
        <source>Layers of ever finer detail.</source>
        <translation>逐层变细的细节层数。</translation>
    </message>
    <message>
        <source>roughness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Each layer&apos;s share of the last.</source>
        <translation>每一层相对于上一层的比重。</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Gives each channel its own noise.</source>
        <translation>为每个通道生成各自的噪声。</translation>
    </message>
    <message>
        <source>seed</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each gives another pattern.</source>
        <translation>每个值产生不同的图案。</translation>
    </message>
</context>
<context>
    <name>Preset open</name>
    <message>
        <source>Open</source>
        <translation>开运算</translation>
    </message>
    <message>
        <source>Removes bright details smaller than the square.</source>
        <translation>去除比正方形小的亮部细节。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>正方形覆盖的范围。</translation>
    </message>
</context>
<context>
    <name>Preset optical-flow</name>
    <message>
        <source>Optical Flow</source>
        <translation>光流</translation>
    </message>
    <message>
        <source>Finds how far each pixel has moved in a second image.</source>
        <translation>求出每个像素在第二幅图像中移动了多远。</translation>
    </message>
    <message>
        <source>motion, movement, tracking, Lucas Kanade</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>运动, 位移, 跟踪, Lucas Kanade</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>第二幅图像</translation>
    </message>
    <message>
        <source>The later image, of the same size.</source>
        <translation>较晚的图像，尺寸相同。</translation>
    </message>
    <message>
        <source>levels</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>层数</translation>
    </message>
    <message>
        <source>Each follows twice as long a move.</source>
        <translation>每多一层，可跟踪的位移加倍。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>Of the window that moves as one.</source>
        <translation>整体移动的窗口的半径。</translation>
    </message>
    <message>
        <source>rounds</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Corrections on each level.</source>
        <translation>每层的修正次数。</translation>
    </message>
    <message>
        <source>show</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>显示</translation>
    </message>
    <message>
        <source>Vectors gives x and y in pixels, as red and green. Choose a depth of floats.</source>
        <translation>“向量”以红色和绿色给出以像素计的 x 和 y。请选择浮点位深。</translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>A choice for show</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Vectors</source>
        <extracomment>A choice for show</extracomment>
        <translation>向量</translation>
    </message>
    <message>
        <source>longest</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>最长位移</translation>
    </message>
    <message>
        <source>The move whose colour is strongest.</source>
        <translation>颜色最浓时对应的位移。</translation>
    </message>
</context>
<context>
    <name>Preset otsu</name>
    <message>
        <source>Otsu Threshold</source>
        <translation>Otsu 阈值</translation>
    </message>
    <message>
        <source>Splits into black and white where they part best.</source>
        <translation>在区分度最大处分为黑白两色。</translation>
    </message>
    <message>
        <source>invert</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>反转</translation>
    </message>
    <message>
        <source>Makes the dark class white.</source>
        <translation>将较暗的一类变为白色。</translation>
    </message>
    <message>
        <source>auto threshold, segment</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>自动阈值, 分割</translation>
    </message>
</context>
<context>
    <name>Preset pad</name>
    <message>
        <source>Pad</source>
        <translation>扩边</translation>
    </message>
    <message>
        <source>Adds a border around the picture.</source>
        <translation>在图像周围添加边框。</translation>
    </message>
    <message>
        <source>frame, margin, canvas size, extend</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>边框, 边距, 画布大小, 扩展</translation>
    </message>
    <message>
        <source>left</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>左</translation>
    </message>
    <message>
        <source>top</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>上</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>下</translation>
    </message>
    <message>
        <source>fill</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>填充</translation>
    </message>
    <message>
        <source>What the border is made of.</source>
        <translation>边框的内容。</translation>
    </message>
    <message>
        <source>Solid</source>
        <extracomment>A choice for fill</extracomment>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>A choice for fill</extracomment>
        <translation>重复</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>A choice for fill</extracomment>
        <translation>镜像</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Of a solid border.</source>
        <translation>纯色边框的颜色。</translation>
    </message>
    <message>
        <source>The border&apos;s width there.</source>
        <translation>该侧边框的宽度。</translation>
    </message>
</context>
<context>
    <name>Preset perspective</name>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Stretches four corners to fill the picture.</source>
        <translation>拉伸四个角，使其填满图像。</translation>
    </message>
    <message>
        <source>keystone, rectify, homography, scan, deskew</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>梯形校正, 矫正, 单应, 扫描, 纠偏</translation>
    </message>
    <message>
        <source>top_left</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>左上</translation>
    </message>
    <message>
        <source>top_right</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>右上</translation>
    </message>
    <message>
        <source>bottom_right</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>右下</translation>
    </message>
    <message>
        <source>bottom_left</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>左下</translation>
    </message>
    <message>
        <source>It becomes that corner.</source>
        <translation>此点将成为该角。</translation>
    </message>
</context>
<context>
    <name>Preset pixelate</name>
    <message>
        <source>Pixelate</source>
        <translation>像素化</translation>
    </message>
    <message>
        <source>Fills square cells with their average colour.</source>
        <translation>用平均颜色填充各正方形单元格。</translation>
    </message>
    <message>
        <source>size</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>大小</translation>
    </message>
    <message>
        <source>The side of a cell.</source>
        <translation>单元格的边长。</translation>
    </message>
    <message>
        <source>mosaic, censor</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>马赛克, 打码</translation>
    </message>
</context>
<context>
    <name>Preset project</name>
    <message>
        <source>Project Stack</source>
        <translation>图像栈投影</translation>
    </message>
    <message>
        <source>Makes one picture of all frames: their maximum, minimum or mean.</source>
        <translation>把所有帧合成一幅图像：取最大值、最小值或平均值。</translation>
    </message>
    <message>
        <source>z projection, maximum intensity, average, star trails</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Z 投影, 最大强度, 平均, 星轨</translation>
    </message>
    <message>
        <source>so_far</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>至今的结果</translation>
    </message>
    <message>
        <source>The projection of the frames before.</source>
        <translation>之前各帧的投影。</translation>
    </message>
    <message>
        <source>mode</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>模式</translation>
    </message>
    <message>
        <source>What to keep of each pixel&apos;s values.</source>
        <translation>每个像素的各个值中保留什么。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <extracomment>A choice for mode</extracomment>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Minimum</source>
        <extracomment>A choice for mode</extracomment>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>A choice for mode</extracomment>
        <translation>平均值</translation>
    </message>
</context>
<context>
    <name>Preset reaction-diffusion</name>
    <message>
        <source>Reaction-Diffusion</source>
        <translation>反应扩散</translation>
    </message>
    <message>
        <source>Grows living patterns, which follow the picture&apos;s tones.</source>
        <translation>生长出随图像色调变化的活图案。</translation>
    </message>
    <message>
        <source>gray-scott, turing, coral, simulation</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>gray-scott, 图灵, 珊瑚, 模拟</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>上次结果</translation>
    </message>
    <message>
        <source>This filter&apos;s result for the frame before.</source>
        <translation>此滤镜在上一帧的结果。</translation>
    </message>
    <message>
        <source>steps</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>步数</translation>
    </message>
    <message>
        <source>Of the simulation, in each frame.</source>
        <translation>每帧模拟的步数。</translation>
    </message>
    <message>
        <source>feed</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>补给率</translation>
    </message>
    <message>
        <source>How fast u is refilled.</source>
        <translation>u 补充的速度。</translation>
    </message>
    <message>
        <source>kill</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>消亡率</translation>
    </message>
    <message>
        <source>How fast v dies.</source>
        <translation>v 消亡的速度。</translation>
    </message>
    <message>
        <source>influence</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>影响</translation>
    </message>
    <message>
        <source>How much the picture steers.</source>
        <translation>图像引导的程度。</translation>
    </message>
</context>
<context>
    <name>Preset relight</name>
    <message>
        <source>Relight</source>
        <translation>重新打光</translation>
    </message>
    <message>
        <source>Lights the image as a relief, with bright parts raised.</source>
        <translation>将图像当作亮部凸起的浮雕来打光。</translation>
    </message>
    <message>
        <source>pos</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the lamp is.</source>
        <translation>灯所在的位置。</translation>
    </message>
    <message>
        <source>elevation</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>高度</translation>
    </message>
    <message>
        <source>The lamp&apos;s height.</source>
        <translation>灯的高度。</translation>
    </message>
    <message>
        <source>relief</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>起伏</translation>
    </message>
    <message>
        <source>The height of white.</source>
        <translation>白色部分的高度。</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The lamp&apos;s colour.</source>
        <translation>灯的颜色。</translation>
    </message>
    <message>
        <source>intensity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>The lamp&apos;s strength.</source>
        <translation>灯的强度。</translation>
    </message>
    <message>
        <source>ambient</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>环境光</translation>
    </message>
    <message>
        <source>The light that is everywhere.</source>
        <translation>照亮所有位置的光。</translation>
    </message>
    <message>
        <source>specular</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>镜面反射</translation>
    </message>
    <message>
        <source>The strength of the gloss.</source>
        <translation>光泽的强度。</translation>
    </message>
</context>
<context>
    <name>Preset remove-white</name>
    <message>
        <source>Remove White</source>
        <translation>去除白色</translation>
    </message>
    <message>
        <source>Turns pure white into black, and leaves all else.</source>
        <translation>将纯白变为黑色，其余保持不变。</translation>
    </message>
</context>
<context>
    <name>Preset resize</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Scales to a width, a height, or by a factor.</source>
        <translation>按宽度、高度或倍数缩放。</translation>
    </message>
    <message>
        <source>width</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>宽度</translation>
    </message>
    <message>
        <source>0 keeps the proportions.</source>
        <translation>0 表示保持比例。</translation>
    </message>
    <message>
        <source>height</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>高度</translation>
    </message>
    <message>
        <source>factor</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>倍数</translation>
    </message>
    <message>
        <source>Used if width and height are both 0.</source>
        <translation>宽度和高度均为 0 时使用。</translation>
    </message>
    <message>
        <source>method</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>方法</translation>
    </message>
    <message>
        <source>How to weigh pixels.</source>
        <translation>像素的加权方式。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <extracomment>A choice for method</extracomment>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <extracomment>A choice for method</extracomment>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <extracomment>A choice for method</extracomment>
        <translation>双三次</translation>
    </message>
    <message>
        <source>Lanczos</source>
        <extracomment>A choice for method</extracomment>
        <translation>Lanczos</translation>
    </message>
    <message>
        <source>linear</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>线性光</translation>
    </message>
    <message>
        <source>Mixes in linear light.</source>
        <translation>在线性光下混合。</translation>
    </message>
    <message>
        <source>scale, shrink, enlarge, resample</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>缩放, 缩小, 放大, 重采样</translation>
    </message>
    <message>
        <source>Auto</source>
        <extracomment>In place of a number for width
----------
In place of a number for height</extracomment>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>Preset rotate</name>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the picture about its centre.</source>
        <translation>绕中心旋转图像。</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>角度</translation>
    </message>
    <message>
        <source>In degrees, clockwise.</source>
        <translation>按顺时针计的度数。</translation>
    </message>
    <message>
        <source>expand</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>扩展画布</translation>
    </message>
    <message>
        <source>Grows the canvas to hold the corners.</source>
        <translation>扩大画布以容纳四角。</translation>
    </message>
    <message>
        <source>method</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>方法</translation>
    </message>
    <message>
        <source>How to read between pixels.</source>
        <translation>像素之间的插值方式。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <extracomment>A choice for method</extracomment>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <extracomment>A choice for method</extracomment>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <extracomment>A choice for method</extracomment>
        <translation>双三次</translation>
    </message>
    <message>
        <source>background</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>背景</translation>
    </message>
    <message>
        <source>What lies around the picture.</source>
        <translation>图像周围的颜色。</translation>
    </message>
    <message>
        <source>turn, tilt</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>转动, 倾斜</translation>
    </message>
    <message>
        <source>trim</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>裁去空角</translation>
    </message>
    <message>
        <source>Crops so that no corner is empty.</source>
        <translation>裁剪图像，使四角不留空白。</translation>
    </message>
</context>
<context>
    <name>Preset select-pixels</name>
    <message>
        <source>Select Pixels</source>
        <translation>选择像素</translation>
    </message>
    <message>
        <source>Highlights, counts and lists the pixels above a luma.</source>
        <translation>标出、统计并列出高于某一亮度的像素。</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Pixels above this luma are selected.</source>
        <translation>选中高于此亮度的像素。</translation>
    </message>
    <message>
        <source>method</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the list is made: scan keeps the pixels&apos; order, and atomic does not.</source>
        <translation>列表的生成方式：前缀扫描保持像素顺序，原子操作则不保持。</translation>
    </message>
    <message>
        <source>scan</source>
        <extracomment>A choice for method</extracomment>
        <translation>前缀扫描</translation>
    </message>
    <message>
        <source>atomic</source>
        <extracomment>A choice for method</extracomment>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The highlight.</source>
        <translation>标记的颜色。</translation>
    </message>
    <message>
        <source>opacity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>How much the highlight covers.</source>
        <translation>标记的遮盖程度。</translation>
    </message>
</context>
<context>
    <name>Preset shadows-highlights</name>
    <message>
        <source>Shadows and Highlights</source>
        <translation>阴影与高光</translation>
    </message>
    <message>
        <source>Lifts dark areas and tames bright ones.</source>
        <translation>提亮暗部，压低亮部。</translation>
    </message>
    <message>
        <source>fill light, backlight, recover</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>补光, 逆光, 恢复</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The size of an area.</source>
        <translation>区域的大小。</translation>
    </message>
    <message>
        <source>shadows</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Above 0, dark areas get brighter.</source>
        <translation>大于 0 时，暗部变亮。</translation>
    </message>
    <message>
        <source>highlights</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>高光</translation>
    </message>
    <message>
        <source>Below 0, bright areas get darker.</source>
        <translation>小于 0 时，亮部变暗。</translation>
    </message>
</context>
<context>
    <name>Preset sobel</name>
    <message>
        <source>Sobel</source>
        <translation>Sobel 算子</translation>
    </message>
    <message>
        <source>Shows how steeply each colour channel changes.</source>
        <translation>显示每个颜色通道变化的陡峭程度。</translation>
    </message>
    <message>
        <source>gain</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>增益</translation>
    </message>
    <message>
        <source>Multiplies the gradient&apos;s length.</source>
        <translation>梯度幅值的倍数。</translation>
    </message>
    <message>
        <source>edge detection, find edges</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>边缘检测, 查找边缘</translation>
    </message>
</context>
<context>
    <name>Preset spectrum</name>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Shows how strong each frequency is, with the lowest in the centre.</source>
        <translation>显示各频率的强度，最低频率位于中心。</translation>
    </message>
    <message>
        <source>fft, fourier transform, frequencies, power spectrum</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>fft, 傅里叶变换, 频率, 功率谱</translation>
    </message>
    <message>
        <source>taper</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>边缘渐隐</translation>
    </message>
    <message>
        <source>Fades the picture out towards its edges, so that they make no cross.</source>
        <translation>让图像向边缘渐隐，以免边缘形成十字。</translation>
    </message>
</context>
<context>
    <name>Preset straighten</name>
    <message>
        <source>Straighten</source>
        <translation>拉直</translation>
    </message>
    <message>
        <source>Levels a tilted picture, and crops its empty corners.</source>
        <translation>校正倾斜的图像，并裁去空白的角。</translation>
    </message>
    <message>
        <source>horizon, level, tilt, deskew</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>地平线, 水平, 倾斜, 纠偏</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>角度</translation>
    </message>
    <message>
        <source>In degrees, clockwise.</source>
        <translation>按顺时针计的度数。</translation>
    </message>
</context>
<context>
    <name>Preset swirl</name>
    <message>
        <source>Swirl</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Twists the image around a point.</source>
        <translation>绕一点扭转图像。</translation>
    </message>
    <message>
        <source>centre</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>中心</translation>
    </message>
    <message>
        <source>The eye of the swirl.</source>
        <translation>漩涡的中心。</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>Where the twist ends.</source>
        <translation>扭转结束的位置。</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>角度</translation>
    </message>
    <message>
        <source>Degrees anticlockwise, at the eye.</source>
        <translation>中心处按逆时针计的度数。</translation>
    </message>
    <message>
        <source>twirl, whirl</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>旋转扭曲, 涡旋</translation>
    </message>
</context>
<context>
    <name>Preset temporal-denoise</name>
    <message>
        <source>Temporal Denoise</source>
        <translation>时域降噪</translation>
    </message>
    <message>
        <source>Averages each pixel with nearby frames, where nothing has moved.</source>
        <translation>在没有运动的地方，把每个像素与邻近帧取平均。</translation>
    </message>
    <message>
        <source>video noise, grain, flicker</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>视频噪点, 颗粒, 闪烁</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>The noise&apos;s standard deviation.</source>
        <translation>噪声的标准差。</translation>
    </message>
    <message>
        <source>earlier</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>更早一帧</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>前一帧</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>后一帧</translation>
    </message>
    <message>
        <source>later</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>更晚一帧</translation>
    </message>
    <message>
        <source>Two frames before.</source>
        <translation>之前第二帧。</translation>
    </message>
    <message>
        <source>The frame before.</source>
        <translation>前一帧。</translation>
    </message>
    <message>
        <source>The frame after.</source>
        <translation>后一帧。</translation>
    </message>
    <message>
        <source>Two frames after.</source>
        <translation>之后第二帧。</translation>
    </message>
</context>
<context>
    <name>Preset threshold</name>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Makes bright pixels white, and all others black.</source>
        <translation>将亮像素变为白色，其余变为黑色。</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Luma above this becomes white.</source>
        <translation>亮度高于此值即变为白色。</translation>
    </message>
    <message>
        <source>binarize, 1-bit</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>二值化, 1 位</translation>
    </message>
</context>
<context>
    <name>Preset tone-map</name>
    <message>
        <source>Tone Map</source>
        <translation>色调映射</translation>
    </message>
    <message>
        <source>Fits bright light into the range of a display.</source>
        <translation>将高亮度压缩到显示器的范围内。</translation>
    </message>
    <message>
        <source>method</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>方法</translation>
    </message>
    <message>
        <source>The shape of the curve.</source>
        <translation>曲线的形状。</translation>
    </message>
    <message>
        <source>Aces</source>
        <extracomment>A choice for method</extracomment>
        <translation>ACES</translation>
    </message>
    <message>
        <source>Reinhard</source>
        <extracomment>A choice for method</extracomment>
        <translation>Reinhard</translation>
    </message>
    <message>
        <source>Hable</source>
        <extracomment>A choice for method</extracomment>
        <translation>Hable</translation>
    </message>
    <message>
        <source>exposure</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Stops of light, before the curve.</source>
        <translation>应用曲线之前的曝光档数。</translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>白点</translation>
    </message>
    <message>
        <source>The light that becomes white.</source>
        <translation>映射为白色的光强。</translation>
    </message>
    <message>
        <source>HDR, filmic</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>HDR, 电影感</translation>
    </message>
</context>
<context>
    <name>Preset top-hat</name>
    <message>
        <source>Top Hat</source>
        <translation>顶帽</translation>
    </message>
    <message>
        <source>Removes the background, and keeps small details.</source>
        <translation>去除背景，保留细小的细节。</translation>
    </message>
    <message>
        <source>background subtraction, rolling ball, black hat, spots</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>背景扣除, 滚球, 黑帽, 斑点</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>Details must be smaller than a square that reaches this far.</source>
        <translation>细节必须小于以此为半径的正方形。</translation>
    </message>
    <message>
        <source>dark</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>暗细节</translation>
    </message>
    <message>
        <source>Keeps dark details, and shows them bright.</source>
        <translation>保留暗的细节，并以亮色显示。</translation>
    </message>
</context>
<context>
    <name>Preset trails</name>
    <message>
        <source>Trails</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>Lets what moves leave a trail that fades.</source>
        <translation>让运动的物体留下渐隐的拖尾。</translation>
    </message>
    <message>
        <source>echo, feedback, afterglow, light painting</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>回声, 反馈, 余辉, 光绘</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>上次结果</translation>
    </message>
    <message>
        <source>This filter&apos;s result for the frame before.</source>
        <translation>此滤镜在上一帧的结果。</translation>
    </message>
    <message>
        <source>mode</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>模式</translation>
    </message>
    <message>
        <source>Lighten keeps only what is brighter.</source>
        <translation>“变亮”只保留更亮的部分。</translation>
    </message>
    <message>
        <source>Lighten</source>
        <extracomment>A choice for mode</extracomment>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Blend</source>
        <extracomment>A choice for mode</extracomment>
        <translation>混合</translation>
    </message>
    <message>
        <source>persistence</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>余留</translation>
    </message>
    <message>
        <source>The part that is left after a frame.</source>
        <translation>一帧之后余下的比例。</translation>
    </message>
</context>
<context>
    <name>Preset unsharp</name>
    <message>
        <source>Unsharp Mask</source>
        <translation>USM 锐化</translation>
    </message>
    <message>
        <source>Sharpens by adding what a blur would take away.</source>
        <translation>通过叠加模糊会去掉的细节来锐化。</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The size of the detail.</source>
        <translation>细节的大小。</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>程度</translation>
    </message>
    <message>
        <source>How much detail is added.</source>
        <translation>增加细节的程度。</translation>
    </message>
    <message>
        <source>sharpen</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>锐化</translation>
    </message>
</context>
<context>
    <name>Preset vibrance</name>
    <message>
        <source>Vibrance</source>
        <translation>自然饱和度</translation>
    </message>
    <message>
        <source>Strengthens pale colours, and spares strong ones.</source>
        <translation>增强淡的颜色，不影响浓的颜色。</translation>
    </message>
    <message>
        <source>vivid, saturate</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>鲜艳, 饱和</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>Below 0, pale colours fade first.</source>
        <translation>小于 0 时，淡的颜色先褪去。</translation>
    </message>
</context>
<context>
    <name>Preset vignette</name>
    <message>
        <source>Vignette</source>
        <translation>暗角</translation>
    </message>
    <message>
        <source>Darkens the image away from a point.</source>
        <translation>离某一点越远，图像越暗。</translation>
    </message>
    <message>
        <source>centre</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>中心</translation>
    </message>
    <message>
        <source>The brightest place.</source>
        <translation>最亮的位置。</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>The darkening one diagonal away.</source>
        <translation>相距一条对角线处的变暗程度。</translation>
    </message>
</context>
<context>
    <name>Preset wavelet-denoise</name>
    <message>
        <source>Wavelet Denoise</source>
        <translation>小波去噪</translation>
    </message>
    <message>
        <source>Removes faint detail at four scales, and keeps edges.</source>
        <translation>在四个尺度上去除微弱的细节，并保留边缘。</translation>
    </message>
    <message>
        <source>colour noise, high ISO</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>彩色噪点, 高感光度</translation>
    </message>
    <message>
        <source>brightness_noise</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>亮度噪声</translation>
    </message>
    <message>
        <source>Fainter detail is removed.</source>
        <translation>更弱的细节会被去除。</translation>
    </message>
    <message>
        <source>color_noise</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>颜色噪声</translation>
    </message>
    <message>
        <source>The same for specks of colour.</source>
        <translation>对彩色噪点同样处理。</translation>
    </message>
</context>
<context>
    <name>Preset white-balance</name>
    <message>
        <source>White Balance</source>
        <translation>白平衡</translation>
    </message>
    <message>
        <source>Warms or cools, to correct the light&apos;s colour.</source>
        <translation>调暖或调冷，以校正光的颜色。</translation>
    </message>
    <message>
        <source>temperature</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>色温</translation>
    </message>
    <message>
        <source>The scene&apos;s light in kelvin. 6500 changes nothing, and more makes the picture warmer.</source>
        <translation>场景光的色温，单位为开尔文。6500 不作改变，越高图像越暖。</translation>
    </message>
    <message>
        <source>tint</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>色调</translation>
    </message>
    <message>
        <source>From greener to more magenta.</source>
        <translation>从偏绿到偏品红。</translation>
    </message>
    <message>
        <source>temperature, tint, warm, cool, eyedropper</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>色温, 色调, 暖, 冷, 吸管</translation>
    </message>
</context>
<context>
    <name>QsciScintilla</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>A picture that a filter reads with read() or sample().</source>
        <translation>滤镜用 read() 或 sample() 读取的图像。</translation>
    </message>
    <message>
        <source>A picture that a kernel fills with write().</source>
        <translation>内核用 write() 填充的图像。</translation>
    </message>
    <message>
        <source>The pixel at p as RGBA, 0 to 1 for integer images.</source>
        <translation>p 处像素的 RGBA 值；整数图像的范围为 0 到 1。</translation>
    </message>
    <message>
        <source>The bilinear value at p. Pixel centres are integers.</source>
        <translation>p 处的双线性插值。像素中心位于整数坐标。</translation>
    </message>
    <message>
        <source>The whole image&apos;s width and height in pixels.</source>
        <translation>整幅图像的宽度和高度（像素）。</translation>
    </message>
    <message>
        <source>Stores the pixel at p.</source>
        <translation>写入 p 处的像素。</translation>
    </message>
    <message>
        <source>A pixel as the input stores it, to compare and move without arithmetic.</source>
        <translation>按输入的存储格式表示的像素，无需运算即可比较和搬移。</translation>
    </message>
    <message>
        <source>The pixel at p, exactly as it is stored.</source>
        <translation>p 处的像素，与存储时完全一致。</translation>
    </message>
    <message>
        <source>Stores a raw pixel at p.</source>
        <translation>在 p 处写入原始像素。</translation>
    </message>
    <message>
        <source>The smaller of the two, for each channel.</source>
        <translation>逐通道取两者中的较小值。</translation>
    </message>
    <message>
        <source>The greater of the two, for each channel.</source>
        <translation>逐通道取两者中的较大值。</translation>
    </message>
    <message>
        <source>The code values at p of an integer image.</source>
        <translation>整数图像在 p 处的码值。</translation>
    </message>
    <message>
        <source>8, 16, or 32 for float. A branch on it costs nothing.</source>
        <translation>8、16，浮点则为 32。据此分支没有开销。</translation>
    </message>
    <message>
        <source>The version of the built-ins and binding rules; 1 if absent.</source>
        <translation>内置函数和绑定规则的版本；省略时为 1。</translation>
    </message>
    <message>
        <source>The filter&apos;s title in menus.</source>
        <translation>滤镜在菜单中的标题。</translation>
    </message>
    <message>
        <source>The submenu of Filters that lists it.</source>
        <translation>它在“滤镜”菜单下所属的子菜单。</translation>
    </message>
    <message>
        <source>One line that says what it does.</source>
        <translation>一行功能说明。</translation>
    </message>
    <message>
        <source>How far from p the filter reads. Permits tiling and fusing.</source>
        <translation>滤镜读取位置距 p 的最大距离。有了它才能分块和融合。</translation>
    </message>
    <message>
        <source>What lies outside the image.</source>
        <translation>图像之外的取值方式。</translation>
    </message>
    <message>
        <source>Runs the filter on linear light.</source>
        <translation>在线性光下运行滤镜。</translation>
    </message>
    <message>
        <source>Keeps the alpha that is written, even on an opaque image.</source>
        <translation>保留写入的 Alpha，即使图像原本不透明。</translation>
    </message>
    <message>
        <source>The size of the result. The kernel needs no input.</source>
        <translation>结果的尺寸。内核无需输入。</translation>
    </message>
    <message>
        <source>A buffer&apos;s pixel layout, such as bgr8, gray32f or rgba32f.</source>
        <translation>缓冲区的像素布局，例如 bgr8、gray32f 或 rgba32f。</translation>
    </message>
    <message>
        <source>Any of linear, normalized, and clamp, border, repeat or mirror.</source>
        <translation>可选 linear、normalized，以及 clamp、border、repeat、mirror 之一。</translation>
    </message>
    <message>
        <source>The size of a work-group.</source>
        <translation>工作组的大小。</translation>
    </message>
    <message>
        <source>How many work-items run in each dimension, in place of one for each pixel.</source>
        <translation>每个维度运行的工作项数，取代每像素一个。</translation>
    </message>
    <message>
        <source>The bytes of a CUDA kernel&apos;s dynamic shared memory.</source>
        <translation>CUDA 内核的动态共享内存字节数。</translation>
    </message>
    <message>
        <source>How many pixels each work-item covers.</source>
        <translation>每个工作项处理的像素数。</translation>
    </message>
    <message>
        <source>An earlier pass. Later ones read it as an Image of its name.</source>
        <translation>靠前的 Pass。后续 Pass 将它当作同名的 Image 读取。</translation>
    </message>
    <message>
        <source>The pass runs, and is compiled, only if this is not 0.</source>
        <translation>仅当此值不为 0 时才编译并运行该 Pass。</translation>
    </message>
    <message>
        <source>The depth of the pass&apos;s pixels for later passes.</source>
        <translation>该 Pass 提供给后续 Pass 的像素位深。</translation>
    </message>
    <message>
        <source>The pixels that each group covers and must write, starting at p.</source>
        <translation>每个工作组从 p 起负责且必须写入的像素。</translation>
    </message>
    <message>
        <source>The size of the pass&apos;s pixels, if it is not the input&apos;s.</source>
        <translation>该 Pass 的图像尺寸（与输入不同时）。</translation>
    </message>
    <message>
        <source>Ends the repeats after a turn that leaves this buffer&apos;s first number 0.</source>
        <translation>某一轮结束后若此缓冲区的第一个数为 0，则停止重复。</translation>
    </message>
    <message>
        <source>The result&apos;s width and height.</source>
        <translation>结果的宽度和高度。</translation>
    </message>
    <message>
        <source>Where in the input the result&apos;s pixel to.x, to.y comes from. Tiles need it.</source>
        <translation>结果像素 to.x, to.y 来自输入中的何处。分块时需要。</translation>
    </message>
    <message>
        <source>The values that Tune may try for an enumerator. None may change the picture.</source>
        <translation>调优时可为某个枚举常量尝试的值。任何值都不得改变图像。</translation>
    </message>
    <message>
        <source>Which of the file&apos;s kernels runs, with any &lt;template arguments&gt;.</source>
        <translation>运行文件中的哪个内核，可带 &lt;模板实参&gt;。</translation>
    </message>
    <message>
        <source>Gives an argument its role, such as input, output or width.</source>
        <translation>指定参数的角色，例如 input、output 或 width。</translation>
    </message>
    <message>
        <source>Annotates an argument from outside the signature.</source>
        <translation>在函数签名之外为参数添加注解。</translation>
    </message>
    <message>
        <source>The least and the greatest value.</source>
        <translation>最小值和最大值。</translation>
    </message>
    <message>
        <source>The value to start with.</source>
        <translation>初始值。</translation>
    </message>
    <message>
        <source>A position in pixels, dragged on the picture.</source>
        <translation>以像素计的位置，可在图像上拖动。</translation>
    </message>
    <message>
        <source>A distance in pixels, which a reduced preview scales.</source>
        <translation>以像素计的距离，在缩小的预览中会相应缩放。</translation>
    </message>
    <message>
        <source>A colour of 3 or 4 numbers, with a colour picker.</source>
        <translation>由 3 或 4 个数组成的颜色，带拾色器。</translation>
    </message>
    <message>
        <source>One of the named options, counted from 0.</source>
        <translation>所列选项之一，从 0 开始计数。</translation>
    </message>
    <message>
        <source>The animation&apos;s time in seconds.</source>
        <translation>动画时间（秒）。</translation>
    </message>
    <message>
        <source>Compiles a variant for each value, with the value as a constant.</source>
        <translation>为每个值编译一个变体，将该值作为常量。</translation>
    </message>
    <message>
        <source>The number of elements of a table, a buffer or a local array.</source>
        <translation>表、缓冲区或局部数组的元素个数。</translation>
    </message>
    <message>
        <source>Derives the value from others. In a table, i is the element&apos;s index.</source>
        <translation>由其他值推导此值。在表中，i 是元素的索引。</translation>
    </message>
    <message>
        <source>Scales a table so that its elements sum to 1.</source>
        <translation>缩放表，使其元素之和为 1。</translation>
    </message>
    <message>
        <source>Device memory that the passes share by name. It starts as zeros, unless unset.</source>
        <translation>各 Pass 按名称共享的设备内存。除非指定 unset，否则初始为零。</translation>
    </message>
    <message>
        <source>One number that starts as 0, and is shown and reported under its name.</source>
        <translation>初始为 0 的一个数，以其名称显示并写入报告。</translation>
    </message>
    <message>
        <source>A buffer of structs, of which this many become the rows of a CSV file.</source>
        <translation>结构体缓冲区，其中这么多个元素会成为 CSV 文件的行。</translation>
    </message>
    <message>
        <source>The Image holds rows of numbers, typed in or read from a file.</source>
        <translation>该 Image 存放若干行数字，可键入或从文件读取。</translation>
    </message>
    <message>
        <source>The Image holds the colour table of a .cube file.</source>
        <translation>该 Image 存放 .cube 文件的颜色查找表。</translation>
    </message>
    <message>
        <source>The work-item&apos;s index in the whole launch.</source>
        <translation>工作项在整次启动中的索引。</translation>
    </message>
    <message>
        <source>The number of work-items in the launch.</source>
        <translation>本次启动的工作项总数。</translation>
    </message>
    <message>
        <source>The work-item&apos;s index in its group.</source>
        <translation>工作项在其工作组中的索引。</translation>
    </message>
    <message>
        <source>The number of work-items in a group.</source>
        <translation>一个工作组中的工作项数。</translation>
    </message>
    <message>
        <source>The index of the work-group.</source>
        <translation>工作组的索引。</translation>
    </message>
    <message>
        <source>The number of work-groups.</source>
        <translation>工作组的数量。</translation>
    </message>
    <message>
        <source>Waits for the whole group. Every work-item must reach it.</source>
        <translation>等待整个工作组。每个工作项都必须到达此处。</translation>
    </message>
    <message>
        <source>A pixel as floats.</source>
        <translation>以浮点数表示的像素。</translation>
    </message>
    <message>
        <source>A pixel as unsigned code values.</source>
        <translation>以无符号码值表示的像素。</translation>
    </message>
    <message>
        <source>A pixel as signed code values.</source>
        <translation>以有符号码值表示的像素。</translation>
    </message>
    <message>
        <source>Stores a pixel from floats.</source>
        <translation>用浮点数写入像素。</translation>
    </message>
    <message>
        <source>Stores a pixel from unsigned code values.</source>
        <translation>用无符号码值写入像素。</translation>
    </message>
    <message>
        <source>Stores a pixel from signed code values.</source>
        <translation>用有符号码值写入像素。</translation>
    </message>
    <message>
        <source>The width in pixels.</source>
        <translation>宽度（像素）。</translation>
    </message>
    <message>
        <source>The height in pixels.</source>
        <translation>高度（像素）。</translation>
    </message>
    <message>
        <source>The width and height in pixels.</source>
        <translation>宽度和高度（像素）。</translation>
    </message>
    <message>
        <source>Converts each lane to float.</source>
        <translation>将每个分量转换为 float。</translation>
    </message>
    <message>
        <source>Converts each lane to int, rounding towards zero.</source>
        <translation>将每个分量转换为 int，向零舍入。</translation>
    </message>
    <message>
        <source>Clamps each lane to 0 to 255, rounding towards zero.</source>
        <translation>将每个分量限制在 0 到 255，向零舍入。</translation>
    </message>
    <message>
        <source>Clamps each lane to 0 to 255, rounding to nearest.</source>
        <translation>将每个分量限制在 0 到 255，就近舍入。</translation>
    </message>
    <message>
        <source>Loads four elements from p + 4 * offset.</source>
        <translation>从 p + 4 * offset 加载四个元素。</translation>
    </message>
    <message>
        <source>Stores four elements at p + 4 * offset.</source>
        <translation>向 p + 4 * offset 写入四个元素。</translation>
    </message>
    <message>
        <source>x, limited to the range from low to high.</source>
        <translation>将 x 限制在 low 到 high 之间。</translation>
    </message>
    <message>
        <source>The linear blend x + (y - x) * t.</source>
        <translation>线性插值 x + (y - x) * t。</translation>
    </message>
    <message>
        <source>0 where x is below the edge, else 1.</source>
        <translation>x 小于 edge 时为 0，否则为 1。</translation>
    </message>
    <message>
        <source>A smooth rise from 0 at low to 1 at high.</source>
        <translation>从 low 处的 0 平滑上升到 high 处的 1。</translation>
    </message>
    <message>
        <source>-1, 0 or 1, by the sign of x.</source>
        <translation>根据 x 的符号返回 -1、0 或 1。</translation>
    </message>
    <message>
        <source>b where the condition holds, else a. Vectors test each lane&apos;s top bit.</source>
        <translation>条件成立时为 b，否则为 a。向量检测每个分量的最高位。</translation>
    </message>
    <message>
        <source>Whether any lane has its top bit set.</source>
        <translation>是否有任一分量的最高位为 1。</translation>
    </message>
    <message>
        <source>Whether every lane has its top bit set.</source>
        <translation>是否所有分量的最高位都为 1。</translation>
    </message>
    <message>
        <source>The dot product.</source>
        <translation>点积。</translation>
    </message>
    <message>
        <source>The cross product.</source>
        <translation>叉积。</translation>
    </message>
    <message>
        <source>The Euclidean length.</source>
        <translation>欧几里得长度。</translation>
    </message>
    <message>
        <source>The Euclidean distance.</source>
        <translation>欧几里得距离。</translation>
    </message>
    <message>
        <source>The vector of length 1 in the direction of v.</source>
        <translation>与 v 同向的单位向量。</translation>
    </message>
    <message>
        <source>Converts degrees to radians.</source>
        <translation>将角度转换为弧度。</translation>
    </message>
    <message>
        <source>Converts radians to degrees.</source>
        <translation>将弧度转换为角度。</translation>
    </message>
    <message>
        <source>x - floor(x). Stores floor(x) in whole.</source>
        <translation>x - floor(x)。将 floor(x) 存入 whole。</translation>
    </message>
    <message>
        <source>a * b + c, favouring speed over accuracy.</source>
        <translation>a * b + c，速度优先于精度。</translation>
    </message>
    <message>
        <source>A fast, less exact exp().</source>
        <translation>更快但精度较低的 exp()。</translation>
    </message>
    <message>
        <source>A fast, less exact sqrt().</source>
        <translation>更快但精度较低的 sqrt()。</translation>
    </message>
    <message>
        <source>Adds atomically and returns the old value.</source>
        <translation>原子加，并返回旧值。</translation>
    </message>
    <message>
        <source>Adds 1 atomically and returns the old value.</source>
        <translation>原子加 1，并返回旧值。</translation>
    </message>
    <message>
        <source>Keeps the smaller atomically and returns the old value.</source>
        <translation>原子地保留较小值，并返回旧值。</translation>
    </message>
    <message>
        <source>Keeps the greater atomically and returns the old value.</source>
        <translation>原子地保留较大值，并返回旧值。</translation>
    </message>
    <message>
        <source>Stores value if *p is as expected. Returns the old value.</source>
        <translation>若 *p 等于期望值则写入 value。返回旧值。</translation>
    </message>
    <message>
        <source>The thread&apos;s index in its block.</source>
        <translation>线程在其线程块中的索引。</translation>
    </message>
    <message>
        <source>The block&apos;s index in the grid.</source>
        <translation>线程块在网格中的索引。</translation>
    </message>
    <message>
        <source>The number of threads in a block.</source>
        <translation>一个线程块中的线程数。</translation>
    </message>
    <message>
        <source>The number of blocks in the grid.</source>
        <translation>网格中的线程块数。</translation>
    </message>
    <message>
        <source>The number of threads in a warp.</source>
        <translation>一个线程束中的线程数。</translation>
    </message>
    <message>
        <source>Waits for the whole block. Every thread must reach it.</source>
        <translation>等待整个线程块。每个线程都必须到达此处。</translation>
    </message>
    <message>
        <source>Waits for the warp&apos;s lanes in the mask.</source>
        <translation>等待线程束中由掩码指定的线程。</translation>
    </message>
    <message>
        <source>The value that another lane of the warp holds.</source>
        <translation>线程束中另一线程持有的值。</translation>
    </message>
    <message>
        <source>The value of the lane delta places higher.</source>
        <translation>线程束中编号高 delta 的线程的值。</translation>
    </message>
    <message>
        <source>Loads through the read-only cache.</source>
        <translation>通过只读缓存加载。</translation>
    </message>
    <message>
        <source>x, limited to the range from 0 to 1.</source>
        <translation>将 x 限制在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>Rounds to the nearest integer.</source>
        <translation>舍入到最近的整数。</translation>
    </message>
    <message>
        <source>A fast, less exact expf().</source>
        <translation>更快但精度较低的 expf()。</translation>
    </message>
    <message>
        <source>Makes a vector of its lanes.</source>
        <translation>由各分量构造向量。</translation>
    </message>
    <message>
        <source>Samples a texture. Pixel centres are at halves.</source>
        <translation>对纹理采样。像素中心位于半整数坐标。</translation>
    </message>
    <message>
        <source>Loads a pixel. x counts bytes.</source>
        <translation>加载像素。x 以字节计。</translation>
    </message>
    <message>
        <source>Stores a pixel. x counts bytes.</source>
        <translation>写入像素。x 以字节计。</translation>
    </message>
    <message>
        <source>Prints to the build log&apos;s Kernel Output.</source>
        <translation>打印到构建日志的“内核输出”。</translation>
    </message>
    <message>
        <source>The smaller of the two.</source>
        <translation>两者中的较小值。</translation>
    </message>
    <message>
        <source>The greater of the two.</source>
        <translation>两者中的较大值。</translation>
    </message>
    <message>
        <source>The magnitude of an integer.</source>
        <translation>整数的绝对值。</translation>
    </message>
    <message>
        <source>The magnitude of a floating-point number.</source>
        <translation>浮点数的绝对值。</translation>
    </message>
    <message>
        <source>The smaller of the two, ignoring a NaN.</source>
        <translation>两者中的较小值，忽略 NaN。</translation>
    </message>
    <message>
        <source>The greater of the two, ignoring a NaN.</source>
        <translation>两者中的较大值，忽略 NaN。</translation>
    </message>
    <message>
        <source>The remainder of x / y, with the sign of x.</source>
        <translation>x / y 的余数，符号与 x 相同。</translation>
    </message>
    <message>
        <source>a * b + c, rounded once.</source>
        <translation>a * b + c，只舍入一次。</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>Rounds to nearest, halves away from zero.</source>
        <translation>就近取整，恰为一半时远离零。</translation>
    </message>
    <message>
        <source>Rounds to nearest, halves to even.</source>
        <translation>就近取整，恰为一半时取偶数。</translation>
    </message>
    <message>
        <source>Rounds towards zero.</source>
        <translation>向零取整。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>1 / sqrt(x).</source>
        <translation>1 / sqrt(x)。</translation>
    </message>
    <message>
        <source>sqrt(x * x + y * y), without overflow.</source>
        <translation>sqrt(x * x + y * y)，不会溢出。</translation>
    </message>
    <message>
        <source>x to the power of y.</source>
        <translation>x 的 y 次幂。</translation>
    </message>
    <message>
        <source>e to the power of x.</source>
        <translation>e 的 x 次幂。</translation>
    </message>
    <message>
        <source>2 to the power of x.</source>
        <translation>2 的 x 次幂。</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>自然对数。</translation>
    </message>
    <message>
        <source>The logarithm to base 2.</source>
        <translation>以 2 为底的对数。</translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation>正弦，角以弧度计。</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation>余弦，角以弧度计。</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians.</source>
        <translation>正切，角以弧度计。</translation>
    </message>
    <message>
        <source>The hyperbolic tangent.</source>
        <translation>双曲正切。</translation>
    </message>
    <message>
        <source>The arc sine, in radians.</source>
        <translation>反正弦，以弧度计。</translation>
    </message>
    <message>
        <source>The arc cosine, in radians.</source>
        <translation>反余弦，以弧度计。</translation>
    </message>
    <message>
        <source>The arc tangent, in radians.</source>
        <translation>反正切，以弧度计。</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from -pi to pi.</source>
        <translation>点 (x, y) 的辐角，从 -pi 到 pi。</translation>
    </message>
    <message>
        <source>The pixel, with this grey as its colour if it is fully transparent.</source>
        <translation>该像素；若完全透明，则以此灰度作为其颜色。</translation>
    </message>
    <message>
        <source>The pixel at p, or zeros if it is fully transparent.</source>
        <translation>p 处的像素；若完全透明，则全为零。</translation>
    </message>
    <message>
        <source>The pixel at p, with its colour multiplied by its alpha.</source>
        <translation>p 处的像素，其颜色已乘以 Alpha。</translation>
    </message>
    <message>
        <source>Whether it moves things about, so that a position on a map no longer holds.</source>
        <translation>是否会移动图像内容，使地图位置不再有效。</translation>
    </message>
    <message>
        <source>The ends of the slider. Other values can still be typed.</source>
        <translation>滑块的两端。仍可键入其他值。</translation>
    </message>
    <message>
        <source>An image of numbers, which is never converted as colours are.</source>
        <translation>由数值构成的图像，绝不会像颜色那样被转换。</translation>
    </message>
    <message>
        <source>In a file without code, runs another filter. $NAME makes a value a parameter.</source>
        <translation>在没有代码的文件中运行另一个滤镜。$NAME 使某个值成为参数。</translation>
    </message>
    <message>
        <source>Its result, or all its pictures, run from 0 to 1 also where the image has units of its own.</source>
        <translation>即使图像有自己的单位，其结果或其所有图像的取值也是 0 到 1。</translation>
    </message>
    <message>
        <source>Runs the pass or the native kernel this often. In a pass, turn counts from 0.</source>
        <translation>将该 Pass 或原生内核运行这么多次。在 Pass 中，turn 从 0 开始计数。</translation>
    </message>
    <message>
        <source>Runs these kernels of the file in order. Buffers of one name are one buffer.</source>
        <translation>按顺序运行文件中的这些内核。同名缓冲区即同一个缓冲区。</translation>
    </message>
    <message>
        <source>The colour divided by its alpha again.</source>
        <translation>重新除以其 Alpha 的颜色。</translation>
    </message>
    <message>
        <source>The code values of four adjacent pixels in each of some rows, from p on.</source>
        <translation>从 p 开始，若干行中每行四个相邻像素的码值。</translation>
    </message>
    <message>
        <source>The brightness of a colour, by Rec. 709.</source>
        <translation>按 Rec. 709 计算的颜色亮度。</translation>
    </message>
    <message>
        <source>Empties the group&apos;s bins, to count in with atomic_inc().</source>
        <translation>清空工作组的各个区间，以便用 atomic_inc() 计数。</translation>
    </message>
    <message>
        <source>Adds the group&apos;s bins to the totals of the whole image.</source>
        <translation>把工作组各区间的计数加到整幅图像的总数上。</translation>
    </message>
    <message>
        <source>The sum of the values of the group&apos;s earlier work-items.</source>
        <translation>工作组中排在前面的各工作项的值之和。</translation>
    </message>
    <message>
        <source>The pass&apos;s pixels are convolved with these weights, down and across.</source>
        <translation>该遍的像素沿纵向和横向与这些权重做卷积。</translation>
    </message>
    <message>
        <source>The pass&apos;s pixels are blurred by a Gaussian of this sigma.</source>
        <translation>该遍的像素以此 sigma 做高斯模糊。</translation>
    </message>
    <message>
        <source>If this is not 0, a wide Gaussian of 8-bit pixels may be off by one code value.</source>
        <translation>若不为 0，对 8 位像素的宽高斯模糊可以相差一个码值。</translation>
    </message>
    <message>
        <source>What else people call it, for searching.</source>
        <translation>它的其他叫法，用于搜索。</translation>
    </message>
    <message>
        <source>The pass runs for each level, at half the size of the one before.</source>
        <translation>此 Pass 对每个层级运行一次，尺寸为上一层的一半。</translation>
    </message>
    <message>
        <source>As @pyramid, but from the coarsest level to the finest.</source>
        <translation>同 @pyramid，但从最粗的层级到最细的层级。</translation>
    </message>
    <message>
        <source>What the window calls it. Its name stays for the command line.</source>
        <translation>窗口中显示的名称。命令行仍使用原名。</translation>
    </message>
    <message>
        <source>A circle around that point, whose rim is dragged.</source>
        <translation>环绕该点的圆，可拖动其边缘。</translation>
    </message>
    <message>
        <source>A rectangle with handles, from four numbers.</source>
        <translation>由四个数构成、带手柄的矩形。</translation>
    </message>
    <message>
        <source>Degrees that are set by dragging a line on the picture.</source>
        <translation>通过在图像上拖出直线来设置的角度。</translation>
    </message>
    <message>
        <source>An image that starts as a mask to draw on the picture.</source>
        <translation>初始为可在图像上绘制的蒙版的图像。</translation>
    </message>
    <message>
        <source>A matrix of two columns, edited as a curve over the histogram.</source>
        <translation>两列的矩阵，以直方图上的曲线来编辑。</translation>
    </message>
    <message>
        <source>An eyedropper sets this and the other, so that those gains make a colour grey.</source>
        <translation>用吸管设置此值和另一个值，使这些增益把所取颜色变为灰色。</translation>
    </message>
    <message>
        <source>The window shows that number as this text, or as Auto.</source>
        <translation>窗口把该数显示为这段文字，或显示为 Auto。</translation>
    </message>
    <message>
        <source>A pixel&apos;s value, which the window gives in the file&apos;s numbers too.</source>
        <translation>像素值，窗口还会给出它在文件中的数值。</translation>
    </message>
    <message>
        <source>An image of another size than the input&apos;s is refused, or warned of.</source>
        <translation>图像尺寸与输入不同时，拒绝运行或给出警告。</translation>
    </message>
    <message>
        <source>The pixel as two complex numbers, in which grey stays exactly grey.</source>
        <translation>把像素表示为两个复数，灰色在其中保持为精确的灰色。</translation>
    </message>
    <message>
        <source>The pixel that was paired.</source>
        <translation>传给 paired 的原像素。</translation>
    </message>
    <message>
        <source>The pass&apos;s pixels are Fourier transformed, each as two complex numbers.</source>
        <translation>对该 Pass 的像素做傅里叶变换，每个像素视为两个复数。</translation>
    </message>
    <message>
        <source>The matrix is laid over the pass&apos;s pixels, by Fourier transforms of blocks.</source>
        <translation>通过分块傅里叶变换，把矩阵应用于该 Pass 的像素。</translation>
    </message>
    <message>
        <source>An image that is the input so many frames later, or earlier if N is negative.</source>
        <translation>若干帧之后的输入图像；N 为负时则是之前的。</translation>
    </message>
    <message>
        <source>This step&apos;s result for the frame before, or memory that is kept from it.</source>
        <translation>此步骤在上一帧的结果，或从上一帧保留的内存。</translation>
    </message>
    <message>
        <source>Of a clip, only the result for the last frame is saved.</source>
        <translation>对于片段，只保存最后一帧的结果。</translation>
    </message>
    <message>
        <source>The picture a fraction of a pixel past p, bicubic and weighed by alpha.</source>
        <translation>p 之后不足一个像素处的图像，经双三次插值并按 Alpha 加权。</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Save Image As...</source>
        <translation>图像另存为(&amp;S)...</translation>
    </message>
    <message>
        <source>Sav&amp;e CSV...</source>
        <translation>保存 CSV(&amp;E)...</translation>
    </message>
    <message>
        <source>Save CSV...</source>
        <translation>保存 CSV...</translation>
    </message>
    <message>
        <source>Write what this filter has found as a table</source>
        <translation>将此滤镜找到的内容写成表格</translation>
    </message>
    <message>
        <source>Filter a &amp;Folder...</source>
        <translation>批量处理文件夹(&amp;F)...</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Search the &amp;Gallery</source>
        <translation>搜索滤镜库(&amp;G)</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>滤镜库</translation>
    </message>
    <message>
        <source>Every filter, shown on this image</source>
        <translation>在此图像上预览所有滤镜</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Discard Preview</source>
        <translation>放弃预览(&amp;D)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Take this filter off the picture</source>
        <translation>从图像上撤下此滤镜</translation>
    </message>
    <message>
        <source>&amp;Compare Devices...</source>
        <translation>比较设备(&amp;C)...</translation>
    </message>
    <message>
        <source>Run these filters on two devices, and show where the results differ</source>
        <translation>在两个设备上运行这些滤镜，并显示结果的不同之处</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100%</translation>
    </message>
    <message>
        <source>One image pixel for each pixel of the screen</source>
        <translation>一个图像像素对应一个屏幕像素</translation>
    </message>
    <message>
        <source>&amp;Before and After</source>
        <translation>前后对比(&amp;B)</translation>
    </message>
    <message>
        <source>Before | After</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Show the original beside the result</source>
        <translation>并排显示原图和结果</translation>
    </message>
    <message>
        <source>&amp;Protection</source>
        <translation>保护模式(&amp;P)</translation>
    </message>
    <message>
        <source>On: edited kernels run in a process of their own, where a crash or an endless loop does no harm.
Off: on a GPU, edited OpenCL kernels reach the picture faster, over CL-GL, but a crash or an endless loop can take the window.</source>
        <translation>开：修改过的内核在独立进程中运行，崩溃或死循环不会造成损害。
关：在 GPU 上，修改过的 OpenCL 内核通过 CL-GL 更快地显示，但崩溃或死循环可能连累窗口。</translation>
    </message>
    <message>
        <source>&amp;About Lampwork</source>
        <translation>关于 Lampwork(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>打开(&amp;O)...</translation>
    </message>
    <message>
        <source>Open images or a project</source>
        <translation>打开图像或项目</translation>
    </message>
    <message>
        <source>Replace &amp;Image...</source>
        <translation>替换图像(&amp;I)...</translation>
    </message>
    <message>
        <source>Put another image under this stack</source>
        <translation>为此滤镜栈换一幅图像</translation>
    </message>
    <message>
        <source>Close Ima&amp;ge</source>
        <translation>关闭图像(&amp;G)</translation>
    </message>
    <message>
        <source>Save &amp;Project</source>
        <translation>保存项目(&amp;P)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the stack and the view, to go on later</source>
        <translation>保存滤镜栈和视图，以便日后继续</translation>
    </message>
    <message>
        <source>Save Project &amp;As...</source>
        <translation>项目另存为(&amp;A)...</translation>
    </message>
    <message>
        <source>&amp;Load Recipe...</source>
        <translation>加载配方(&amp;L)...</translation>
    </message>
    <message>
        <source>Replace this stack with a saved one</source>
        <translation>用已保存的滤镜栈替换当前滤镜栈</translation>
    </message>
    <message>
        <source>&amp;Save Recipe...</source>
        <translation>保存配方(&amp;S)...</translation>
    </message>
    <message>
        <source>Save the stack alone, for other images</source>
        <translation>只保存滤镜栈，以用于其他图像</translation>
    </message>
    <message>
        <source>Copy as &amp;Command Line</source>
        <translation>复制为命令行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>下一幅图像(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>上一幅图像(&amp;P)</translation>
    </message>
    <message>
        <source>Locate the Kernel...</source>
        <translation>查找内核...</translation>
    </message>
    <message>
        <source>Save Image</source>
        <translation>保存图像</translation>
    </message>
    <message>
        <source>Keep the preview as a step, so that the next filter comes after it</source>
        <translation>将预览保留为一个步骤，下一个滤镜将接在其后</translation>
    </message>
    <message>
        <source>Cop&amp;y Image</source>
        <translation>复制图像(&amp;Y)</translation>
    </message>
    <message>
        <source>Paste as New &amp;Image</source>
        <translation>粘贴为新图像(&amp;I)</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>E&amp;xport as Source Code...</source>
        <translation>导出为源代码(&amp;X)...</translation>
    </message>
    <message>
        <source>Write the stack as a CMake project for CUDA or OpenCL</source>
        <translation>将滤镜栈写成 CUDA 或 OpenCL 的 CMake 工程</translation>
    </message>
    <message>
        <source>App&amp;end Recipe...</source>
        <translation>追加配方(&amp;E)...</translation>
    </message>
    <message>
        <source>Add a saved stack after these steps</source>
        <translation>在这些步骤之后添加已保存的堆栈</translation>
    </message>
    <message>
        <source>Save as &amp;Filter...</source>
        <translation>另存为滤镜(&amp;F)...</translation>
    </message>
    <message>
        <source>Make these steps one filter in your library</source>
        <translation>将这些步骤合为库中的一个滤镜</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Keep this result, to compare later ones with it</source>
        <translation>保留此结果，以便与之后的结果比较</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>&amp;View Range</source>
        <translation>显示范围(&amp;V)</translation>
    </message>
    <message>
        <source>The histogram, and which values are shown as black and white</source>
        <translation>直方图，以及哪些值显示为黑色和白色</translation>
    </message>
    <message>
        <source>Show the Table</source>
        <translation>显示表格</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>List what this filter has found</source>
        <translation>列出此滤镜找到的内容</translation>
    </message>
    <message>
        <source>Draw a &amp;Mask</source>
        <translation>绘制蒙版(&amp;M)</translation>
    </message>
    <message>
        <source>Draw where this step applies</source>
        <translation>绘制此步骤生效的区域</translation>
    </message>
    <message>
        <source>Pin T&amp;his Result</source>
        <translation>固定此结果(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Large Picture</source>
        <translation>大画面(&amp;L)</translation>
    </message>
    <message>
        <source>Put away the panels at the right and at the bottom</source>
        <translation>收起右侧和底部的面板</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>Give a still picture time, for keyframes</source>
        <translation>为静态图像添加时间，以便使用关键帧</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Pre&amp;vious Frame</source>
        <translation>上一帧(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>下一帧(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Start afresh from the first frame</source>
        <translation>从第一帧重新开始</translation>
    </message>
    <message>
        <source>Loop &amp;from Here</source>
        <translation>从此处循环(&amp;F)</translation>
    </message>
    <message>
        <source>Loop &amp;to Here</source>
        <translation>循环到此处(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;cord</source>
        <translation>录制(&amp;C)</translation>
    </message>
    <message>
        <source>Save Fra&amp;mes As...</source>
        <translation>帧另存为(&amp;M)...</translation>
    </message>
    <message>
        <source>Save the frames of the loop</source>
        <translation>保存循环范围内的帧</translation>
    </message>
    <message>
        <source>&amp;Loop All</source>
        <translation>全部循环(&amp;L)</translation>
    </message>
    <message>
        <source>Open Its &amp;Sequence</source>
        <translation>打开所在序列(&amp;S)</translation>
    </message>
    <message>
        <source>Take the numbered files around this one as frames</source>
        <translation>把此文件前后的编号文件作为帧</translation>
    </message>
    <message>
        <source>Play as soon as you drag, and keep that as keyframes</source>
        <translation>开始拖动时即播放，并将拖动保存为关键帧</translation>
    </message>
    <message>
        <source>Copy as P&amp;ython</source>
        <translation>复制为 Python 代码(&amp;Y)</translation>
    </message>
    <message>
        <source>Compare &amp;with a File...</source>
        <translation>与文件比较(&amp;W)...</translation>
    </message>
    <message>
        <source>Hold each result against a picture, while you edit</source>
        <translation>编辑时将每个结果与一幅图像比较</translation>
    </message>
    <message>
        <source>&amp;Difference from the Reference</source>
        <translation>与参考的差值(&amp;D)</translation>
    </message>
    <message>
        <source>Show the result minus the reference</source>
        <translation>显示结果减去参考</translation>
    </message>
    <message>
        <source>Heat &amp;Map</source>
        <translation>热力图(&amp;M)</translation>
    </message>
    <message>
        <source>Show where the result differs from the reference</source>
        <translation>显示结果与参考的不同之处</translation>
    </message>
    <message>
        <source>Go to the Worst Pi&amp;xel</source>
        <translation>转到差异最大的像素(&amp;X)</translation>
    </message>
    <message>
        <source>Worst Pixel</source>
        <translation>最差像素</translation>
    </message>
    <message>
        <source>Zoom to the pixel that differs most from the reference</source>
        <translation>放大到与参考差异最大的像素</translation>
    </message>
    <message>
        <source>&amp;End the Comparison</source>
        <translation>结束比较(&amp;E)</translation>
    </message>
    <message>
        <source>Save as &amp;Test Case...</source>
        <translation>另存为测试用例(&amp;T)...</translation>
    </message>
    <message>
        <source>Save this result as a case for &apos;lampwork test&apos;</source>
        <translation>将此结果保存为“lampwork test”的用例</translation>
    </message>
</context>
<context>
    <name>lw::ArgumentsPanel</name>
    <message>
        <source>Write into the Kernel</source>
        <translation>写入内核</translation>
    </message>
    <message>
        <source>This filter takes no structs.</source>
        <translation>此滤镜没有结构体参数。</translation>
    </message>
    <message>
        <source>Kernel to run</source>
        <translation>要运行的内核</translation>
    </message>
    <message>
        <source>Choose a kernel</source>
        <translation>选择内核</translation>
    </message>
    <message>
        <source>Adds these choices to the text as annotations, so that they are saved with it</source>
        <translation>将这些选择作为注解加入文本，以便随之保存</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Bound as</source>
        <translation>绑定为</translation>
    </message>
    <message>
        <source>Pixels or value</source>
        <translation>像素或值</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Structs</source>
        <translation>结构体</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的角色</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1（自动）</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Bound as when it was saved.</source>
        <translation>沿用保存时的绑定。</translation>
    </message>
    <message>
        <source>Bind Afresh</source>
        <translation>重新绑定</translation>
    </message>
    <message>
        <source>Works out the binding from the code again, which may change the picture</source>
        <translation>根据代码重新推断绑定，这可能会改变图像</translation>
    </message>
    <message>
        <source>Notes on the binding</source>
        <translation>绑定说明</translation>
    </message>
</context>
<context>
    <name>lw::BatchDialog</name>
    <message>
        <source>Include &amp;subfolders</source>
        <translation>包含子文件夹(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;kip images whose result exists</source>
        <translation>跳过已有结果的图像(&amp;K)</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>开始(&amp;T)</translation>
    </message>
    <message>
        <source>Filter a Folder</source>
        <translation>批量处理文件夹</translation>
    </message>
    <message>
        <source> → </source>
        <translation> → </translation>
    </message>
    <message>
        <source>As each input</source>
        <translation>与各输入相同</translation>
    </message>
    <message>
        <source>Warnings and files that fail are listed here.</source>
        <translation>警告和处理失败的文件会列在这里。</translation>
    </message>
    <message>
        <source>Filters:</source>
        <translation>滤镜：</translation>
    </message>
    <message>
        <source>Images in:</source>
        <translation>图像位置：</translation>
    </message>
    <message>
        <source>Results to:</source>
        <translation>结果位置：</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>选择...</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Written: %1. Failed: %2. There already: %3. Not reached: %4.</source>
        <translation>已写入：%1。失败：%2。已存在：%3。未处理：%4。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Replace files in the images&apos; folder, even the originals</source>
        <translation>覆盖图像所在文件夹中的文件，包括原图(&amp;R)</translation>
    </message>
    <message>
        <source>Nothing was written. Choose another folder for the results, or tick &quot;Replace files&quot;.</source>
        <translation>未写入任何内容。请为结果选择其他文件夹，或勾选“覆盖图像所在文件夹中的文件”。</translation>
    </message>
</context>
<context>
    <name>lw::BuildLog</name>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>构建日志</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Compiler Output</source>
        <translation>编译器输出</translation>
    </message>
    <message>
        <source>The compiler printed nothing.</source>
        <translation>编译器没有任何输出。</translation>
    </message>
    <message>
        <source>Kernel Output</source>
        <translation>内核输出</translation>
    </message>
    <message>
        <source>What kernels printf() appears here.</source>
        <translation>内核用 printf() 打印的内容会显示在这里。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题 (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n more in the compiler&apos;s output</source>
        <translation>
            <numerusform>编译器输出中还有 %n 条</numerusform>
        </translation>
    </message>
    <message>
        <source>Kernel Output (new)</source>
        <translation>内核输出（新）</translation>
    </message>
</context>
<context>
    <name>lw::ClipSaving</name>
    <message>
        <source>Animated WebP</source>
        <translation>WebP 动画</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Animated PNG</source>
        <translation>PNG 动画</translation>
    </message>
    <message>
        <source>TIFF stack</source>
        <translation>TIFF 图像栈</translation>
    </message>
    <message>
        <source>Numbered images</source>
        <translation>编号图像</translation>
    </message>
    <message>
        <source>Files called %1 exist already.</source>
        <translation>名为 %1 的文件已存在。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>This is the original, which the window goes on reading. Choose another name.</source>
        <translation>这是窗口仍在读取的原始文件。请另选名称。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save Frames %1 to %2 As</source>
        <translation>第 %1 至 %2 帧另存为</translation>
    </message>
    <message>
        <source>%1 video</source>
        <translation>%1 视频</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy 数组</translation>
    </message>
    <message>
        <source>Raw frames</source>
        <translation>原始帧</translation>
    </message>
</context>
<context>
    <name>lw::ClipboardActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>粘贴(&amp;A)</translation>
    </message>
</context>
<context>
    <name>lw::CodeEditor</name>
    <message>
        <source>Kernel source</source>
        <translation>内核源代码</translation>
    </message>
</context>
<context>
    <name>lw::ColorRow</name>
    <message>
        <source>Choose %1</source>
        <translation>选择%1</translation>
    </message>
    <message>
        <source>Take it from the picture</source>
        <translation>从图像中拾取</translation>
    </message>
</context>
<context>
    <name>lw::CommandPalette</name>
    <message>
        <source>Search commands and filters</source>
        <translation>搜索命令和滤镜</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>没有匹配的命令。</translation>
    </message>
</context>
<context>
    <name>lw::CompareDialog</name>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Compare Devices</source>
        <translation>比较设备</translation>
    </message>
    <message>
        <source>First device</source>
        <translation>第一个设备</translation>
    </message>
    <message>
        <source>Second device</source>
        <translation>第二个设备</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Looking for devices...</source>
        <translation>正在查找设备...</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 Compare runs it against itself, which can show a race.</source>
        <translation>%1“比较”会让它与自身对比，这可能暴露数据竞争。</translation>
    </message>
    <message>
        <source>Running the filters on each device...</source>
        <translation>正在各设备上运行滤镜...</translation>
    </message>
    <message>
        <source>%1 gave no result. %2</source>
        <translation>%1 没有给出结果。%2</translation>
    </message>
    <message>
        <source>The results are the same.</source>
        <translation>结果相同。</translation>
    </message>
    <message>
        <source>The results differ. Black is equal, blue through red to yellow leads up to the largest difference, and white is NaN or infinity on one side.</source>
        <translation>结果不同。黑色表示相同，从蓝经红到黄表示差异递增至最大，白色表示一方为 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>lw::Completion</name>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
    <message>
        <source>Enter or Tab inserts it.</source>
        <translation>按 Enter 或 Tab 插入。</translation>
    </message>
    <message>
        <source>Press Down to pick one.</source>
        <translation>按向下键选择。</translation>
    </message>
</context>
<context>
    <name>lw::ConsentDialog</name>
    <message>
        <source>Run These Kernels?</source>
        <translation>是否运行这些内核？</translation>
    </message>
    <message>
        <source>This file brings kernels that you have not run here before. A kernel is a program, and can do whatever you can. Run them only if you trust their text or their author.</source>
        <translation>此文件带有您从未在本机运行过的内核。内核是程序，拥有与您相同的权限。请仅在信任其代码或作者时才运行。</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>暂不运行(&amp;N)</translation>
    </message>
</context>
<context>
    <name>lw::CurveEditor</name>
    <message>
        <source>Click to add a point, and drag it. A right click or Delete removes it.
Space chooses the next point, and the arrow keys move it.</source>
        <translation>单击可添加并拖动点。右键单击或按 Delete 可删除。
空格键选择下一个点，方向键移动它。</translation>
    </message>
</context>
<context>
    <name>lw::DebugBar</name>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Making a checked run...</source>
        <translation>正在进行检查运行...</translation>
    </message>
    <message>
        <source>The kernel crashed, or did not end. A checked run may find the line.</source>
        <translation>内核崩溃或未能结束。检查运行也许能找到出错的行。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
</context>
<context>
    <name>lw::DepthMenu</name>
    <message>
        <source>&amp;Depth of the Result</source>
        <translation>结果的位深(&amp;D)</translation>
    </message>
    <message>
        <source>As the &amp;Image</source>
        <translation>与图像相同(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;8 Bits</source>
        <translation>8 位(&amp;8)</translation>
    </message>
    <message>
        <source>&amp;16 Bits</source>
        <translation>16 位(&amp;1)</translation>
    </message>
    <message>
        <source>&amp;Floating Point</source>
        <translation>浮点(&amp;F)</translation>
    </message>
</context>
<context>
    <name>lw::Desktop</name>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>全屏(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Command Palette...</source>
        <translation>命令面板(&amp;C)...</translation>
    </message>
    <message>
        <source>The system report is on the clipboard.</source>
        <translation>系统报告已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>Kernel &amp;Reference</source>
        <translation>内核参考(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Copy &amp;System Report</source>
        <translation>复制系统报告(&amp;S)</translation>
    </message>
    <message>
        <source>The default device is not available, so the best one is used.</source>
        <translation>默认设备不可用，因此改用最佳设备。</translation>
    </message>
    <message>
        <source>&amp;Settings...</source>
        <translation>设置(&amp;S)...</translation>
    </message>
</context>
<context>
    <name>lw::DeviceSwitch</name>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>没有设备</translation>
    </message>
    <message>
        <source>Run kernels through %1</source>
        <translation>通过 %1 运行内核</translation>
    </message>
</context>
<context>
    <name>lw::Document</name>
    <message>
        <source>The step %1 cannot run. Mend it or switch it off first.</source>
        <translation>步骤 %1 无法运行。请先修复或停用它。</translation>
    </message>
    <message>
        <source>The steps that use @%1 keep the original, not the copy.</source>
        <translation>使用 @%1 的步骤仍使用原步骤，而不是副本。</translation>
    </message>
    <message>
        <source>While %1 is off, the steps that use @%2 get its input.</source>
        <translation>%1 关闭期间，使用 @%2 的步骤将得到它的输入。</translation>
    </message>
    <message>
        <source>%1 stays as a step, since you adjusted it.</source>
        <translation>您调整过“%1”，因此它保留为一个步骤。</translation>
    </message>
</context>
<context>
    <name>lw::DocumentTabs</name>
    <message>
        <source>Open images</source>
        <translation>已打开的图像</translation>
    </message>
</context>
<context>
    <name>lw::EditorPanel</name>
    <message>
        <source>No kernel is open.
Choose a filter, or start one with New.</source>
        <translation>没有打开的内核。
请选择滤镜，或点击“新建”。</translation>
    </message>
    <message>
        <source>Kernel editor</source>
        <translation>内核编辑器</translation>
    </message>
    <message>
        <source>Open kernels</source>
        <translation>已打开的内核</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line (1 to %1):</source>
        <translation>行号（1 到 %1）：</translation>
    </message>
    <message>
        <source>%1 is a preset. Save your copy under another name.</source>
        <translation>%1 是预设。请用其他名称保存副本。</translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save or close that first.</source>
        <translation>%1 在另一个标签页中有未保存的修改。请先保存或关闭它。</translation>
    </message>
    <message>
        <source>The text has %1 in place of bytes that were not UTF-8. Saving it over %2 would destroy those characters. Retype or delete them, or save under another name.</source>
        <translation>文本中的非 UTF-8 字节已被 %1 代替。用它覆盖 %2 会破坏这些字符。请重新键入或删除它们，或以其他名称保存。</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>另存为(&amp;A)...</translation>
    </message>
</context>
<context>
    <name>lw::ExportDialog</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open Folder</source>
        <translation>打开文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>Export as Source Code</source>
        <translation>导出为源代码</translation>
    </message>
    <message>
        <source> → </source>
        <translation> → </translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新文件夹或空文件夹</translation>
    </message>
    <message>
        <source>Result of the export</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>The export is a small CMake project that needs no Lampwork: the kernels, their parameters, and the host code that launches them.</source>
        <translation>导出的是一个不依赖 Lampwork 的小型 CMake 工程：包含内核、其参数以及启动它们的主机端代码。</translation>
    </message>
    <message>
        <source>C&amp;hoose...</source>
        <translation>选择(&amp;H)...</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>文件夹(&amp;F)：</translation>
    </message>
    <message>
        <source>Filters:</source>
        <translation>滤镜：</translation>
    </message>
    <message>
        <source>For images:</source>
        <translation>适用图像：</translation>
    </message>
    <message>
        <source>&amp;Backend:</source>
        <translation>后端(&amp;B)：</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Exporting...</source>
        <translation>正在导出...</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>The export would replace %n file(s) in this folder.</source>
        <translation>
            <numerusform>导出将覆盖此文件夹中的 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>覆盖(&amp;R)</translation>
    </message>
    <message>
        <source>The project is in &apos;%1&apos;. Its README.md says how to use it. To build it, run there:</source>
        <translation>工程位于“%1”。用法见其中的 README.md。要构建它，请在该文件夹中运行：</translation>
    </message>
    <message>
        <source>%1, of any size</source>
        <translation>%1，任意大小</translation>
    </message>
</context>
<context>
    <name>lw::FeedsPanel</name>
    <message>
        <source>The step shows where this picture is bright and opaque.</source>
        <translation>该步骤在此图像明亮且不透明之处生效。</translation>
    </message>
    <message>
        <source>Below 1, the step&apos;s input shows through its result.</source>
        <translation>小于 1 时，步骤的输入会透过其结果显现。</translation>
    </message>
    <message>
        <source>Input, mask and opacity</source>
        <translation>输入、蒙版和不透明度</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>蒙版</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The picture that this step works on.</source>
        <translation>此步骤所处理的图像。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What later steps call this result. It gets one when they first use it.</source>
        <translation>后面的步骤对此结果的称呼。首次被使用时会自动命名。</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Draw a mask</source>
        <translation>绘制蒙版</translation>
    </message>
    <message>
        <source>Draw where this step applies</source>
        <translation>绘制此步骤生效的区域</translation>
    </message>
</context>
<context>
    <name>lw::FilterCatalog</name>
    <message>
        <source>My Kernels</source>
        <translation>我的内核</translation>
    </message>
    <message>
        <source>Worked Examples</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>lw::FilterPanel</name>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Drag on the picture to move the point. A makes it follow the mouse, and the arrow keys nudge it. The right button pans.</source>
        <translation>在图像上拖动可移动该点。按 A 使其跟随鼠标，方向键可微调。右键拖动可平移。</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>没有滤镜</translation>
    </message>
    <message>
        <source>Choose one from the Filters menu or the gallery, or type in the editor.</source>
        <translation>请从“滤镜”菜单或滤镜库中选择，或在编辑器中输入代码。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Shows an image that this kernel writes, or a table as bars. What is saved stays the result.</source>
        <translation>显示此内核写入的图像，或以柱状图显示表。保存的仍然是结果。</translation>
    </message>
</context>
<context>
    <name>lw::FiltersMenu</name>
    <message>
        <source>Fi&amp;lters</source>
        <translation>滤镜(&amp;L)</translation>
    </message>
</context>
<context>
    <name>lw::FindBar</name>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>全词</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>仅匹配整个单词</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>上一个匹配项 (Shift+Enter)</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>下一个匹配项 (Enter)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭 (Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace this match (Enter)</source>
        <translation>替换此匹配项 (Enter)</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Replace every match</source>
        <translation>替换所有匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>已替换 %n 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::FlashlightWindow</name>
    <message>
        <source>Flashlight (drag, A, arrows, Esc)</source>
        <translation>手电筒（拖动、A、方向键、Esc）</translation>
    </message>
    <message>
        <source>Drag the light  ·  A follows the mouse  ·  Arrows nudge  ·  Esc closes</source>
        <translation>拖动光源  ·  A 跟随鼠标  ·  方向键微调  ·  Esc 关闭</translation>
    </message>
</context>
<context>
    <name>lw::FrameStatusBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1 ms, draft</source>
        <translation>%1 ms，草图</translation>
    </message>
    <message>
        <source>The last frame, from its request to the texture</source>
        <translation>上一帧从发出请求到写入纹理的耗时</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>没有设备</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1（原为 %2）</translation>
    </message>
</context>
<context>
    <name>lw::GalleryPanel</name>
    <message>
        <source>Search filters</source>
        <translation>搜索滤镜</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>滤镜</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No filter matches.</source>
        <translation>没有匹配的滤镜。</translation>
    </message>
    <message>
        <source>Click a filter to preview it.</source>
        <translation>点击滤镜即可预览。</translation>
    </message>
</context>
<context>
    <name>lw::GpuNotice</name>
    <message>
        <source>Copy the Commands</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2 %3</source>
        <translation>%1 无法使用。%2%3</translation>
    </message>
    <message>
        <source>Kernels are running on the CPU, which is much slower than a GPU. &apos;lampwork doctor&apos; tells more.</source>
        <translation>内核正在 CPU 上运行，这比 GPU 慢得多。运行 &apos;lampwork doctor&apos; 可了解详情。</translation>
    </message>
</context>
<context>
    <name>lw::HandleLink</name>
    <message>
        <source>Drag along something that should be level or upright.</source>
        <translation>沿应当水平或垂直的物体拖动。</translation>
    </message>
    <message>
        <source>Drag to set the direction.</source>
        <translation>拖动以设置方向。</translation>
    </message>
    <message>
        <source>Click the colour to take. Esc cancels.</source>
        <translation>单击要拾取的颜色。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Switch the step on first.</source>
        <translation>请先启用此步骤。</translation>
    </message>
    <message>
        <source>Click something that should be grey or white. Esc cancels.</source>
        <translation>单击应为灰色或白色的位置。按 Esc 取消。</translation>
    </message>
</context>
<context>
    <name>lw::HistogramChart</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Drag the markers to set the view&apos;s black, grey and white. A double click resets them.</source>
        <translation>拖动标记以设置视图的黑、灰、白。双击可重置。</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
</context>
<context>
    <name>lw::ImageCommands</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save Image As</source>
        <translation>图像另存为</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1-filtered</source>
        <translation>%1-已处理</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>保存 CSV</translation>
    </message>
    <message>
        <source>Tables (*.csv);;All files (*)</source>
        <translation>表格 (*.csv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Saving %1...</source>
        <translation>正在保存 %1...</translation>
    </message>
    <message>
        <source>%1 was not saved</source>
        <translation>%1 未保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>替换图像</translation>
    </message>
    <message>
        <source>Copying the picture...</source>
        <translation>正在复制图像...</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图像已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The clipboard holds no image.</source>
        <translation>剪贴板中没有图像。</translation>
    </message>
    <message>
        <source>This is the original, which the stack starts from. A project would then filter the filtered image.</source>
        <translation>这是滤镜栈所用的原图。覆盖后，项目会对已处理的图像再次应用滤镜。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Pinning the result...</source>
        <translation>正在固定结果...</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is open in a tab, and has frames or pixels that would be lost. Choose another name.</source>
        <translation>“%1”正在一个标签页中打开，其中的帧或像素会因此丢失。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>lw::ImageRow</name>
    <message>
        <source>Give the path of an image.</source>
        <translation>请输入图像的路径。</translation>
    </message>
    <message>
        <source>No image chosen</source>
        <translation>未选择图像</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>选择%1</translation>
    </message>
    <message>
        <source>Choose an Image for %1</source>
        <translation>为“%1”选择图像</translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>%1 的来源</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>By name, from %1</source>
        <translation>按名称取自 %1</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>绘制 %1</translation>
    </message>
    <message>
        <source>Draw it on the picture</source>
        <translation>在图像上绘制</translation>
    </message>
    <message>
        <source>A drawing</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>帧 %1</translation>
    </message>
    <message>
        <source>Its last result</source>
        <translation>它上次的结果</translation>
    </message>
</context>
<context>
    <name>lw::InspectorPanel</name>
    <message>
        <source>Column of the pixel</source>
        <translation>像素所在的列</translation>
    </message>
    <message>
        <source>Row of the pixel</source>
        <translation>像素所在的行</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>图像显示的内容</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>显示结果</translation>
    </message>
    <message>
        <source>Show problems</source>
        <translation>显示问题</translation>
    </message>
    <message>
        <source>Show expression</source>
        <translation>显示表达式</translation>
    </message>
    <message>
        <source>Problems are NaN, infinity, clipped values and pixels never written.
An expression is shown in false colour.</source>
        <translation>问题包括 NaN、无穷大、被截断的值和从未写入的像素。
表达式以伪彩色显示。</translation>
    </message>
    <message>
        <source>The pixel after each pass</source>
        <translation>每个 Pass 之后的像素</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Enter an expression to see it as a picture.</source>
        <translation>输入表达式，即可以图像形式查看。</translation>
    </message>
    <message>
        <source>The picture is the result: %1</source>
        <translation>当前显示的是结果：%1</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1，位于 %2, %3</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>存储值</translation>
    </message>
    <message>
        <source>Choose a filter to look inside it.</source>
        <translation>请选择一个滤镜以查看其内部。</translation>
    </message>
    <message>
        <source>Which values are listed</source>
        <translation>列出哪些值</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>The kernel did not run.</source>
        <translation>内核未运行。</translation>
    </message>
</context>
<context>
    <name>lw::KernelTab</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Header, used as saved</source>
        <translation>头文件，以已保存的内容为准</translation>
    </message>
    <message>
        <source>Copy of a preset</source>
        <translation>预设的副本</translation>
    </message>
    <message>
        <source>%1 Save to keep this text.</source>
        <translation>%1 保存即可保留此文本。</translation>
    </message>
    <message>
        <source>The file changed on disk, and you have unsaved edits.</source>
        <translation>磁盘上的文件已更改，而您有未保存的修改。</translation>
    </message>
    <message>
        <source>Another program changed %1. Saving discards its changes.</source>
        <translation>其他程序更改了 %1。保存将丢弃它的更改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>This file is not UTF-8, and its other bytes are shown as %1. Convert it to UTF-8 before you edit it here.</source>
        <translation>此文件不是 UTF-8 编码，其中的非 UTF-8 字节显示为 %1。请先将其转换为 UTF-8，再在此编辑。</translation>
    </message>
    <message>
        <source>Not UTF-8</source>
        <translation>非 UTF-8</translation>
    </message>
    <message>
        <source>Save As...</source>
        <translation>另存为...</translation>
    </message>
    <message>
        <source>This is CUDA C++. It runs from a file whose name ends in .cu.</source>
        <translation>这是 CUDA C++，需保存为以 .cu 结尾的文件才能运行。</translation>
    </message>
    <message>
        <source>This is OpenCL C. It runs from a file whose name ends in .cl.</source>
        <translation>这是 OpenCL C，需保存为以 .cl 结尾的文件才能运行。</translation>
    </message>
    <message>
        <source>This is a DCTL. It runs from a file whose name ends in .dctl.</source>
        <translation>这是 DCTL。它需从以 .dctl 结尾的文件运行。</translation>
    </message>
</context>
<context>
    <name>lw::LaneChart</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Piece %1, %2: %3 ms</source>
        <translation>第 %1 份，%2：%3 ms</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>lw::LensLegend</name>
    <message>
        <source>NaN: %1</source>
        <translation>NaN：%1</translation>
    </message>
    <message>
        <source>Infinite: %1</source>
        <translation>无穷大：%1</translation>
    </message>
    <message>
        <source>Above 1: %1</source>
        <translation>大于 1：%1</translation>
    </message>
    <message>
        <source>Below 0: %1</source>
        <translation>小于 0：%1</translation>
    </message>
    <message>
        <source>Line not reached: %1</source>
        <translation>未执行到该行：%1</translation>
    </message>
    <message>
        <source>Never written: %1</source>
        <translation>从未写入：%1</translation>
    </message>
    <message>
        <source>x and y as red and green, from %1 to %2</source>
        <translation>x、y 显示为红、绿，从 %1 到 %2</translation>
    </message>
    <message>
        <source>x, y and z as red, green and blue, from %1 to %2</source>
        <translation>x、y、z 显示为红、绿、蓝，从 %1 到 %2</translation>
    </message>
    <message>
        <source>Go to the first</source>
        <translation>转到第一个</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>No pixel is NaN, infinite, outside 0 to 1 or unwritten.</source>
        <translation>没有 NaN、无穷大、超出 0 到 1 或未写入的像素。</translation>
    </message>
    <message>
        <source>Nothing is marked.</source>
        <translation>没有任何标记。</translation>
    </message>
</context>
<context>
    <name>lw::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>About Lampwork</source>
        <translation>关于 Lampwork</translation>
    </message>
    <message>
        <source>Lampwork %1
A workbench for GPU image filters, on CUDA and OpenCL.</source>
        <translation>Lampwork %1
基于 CUDA 和 OpenCL 的 GPU 图像滤镜工作台。</translation>
    </message>
    <message>
        <source>Lampwork[*]</source>
        <translation>Lampwork[*]</translation>
    </message>
    <message>
        <source>%1[*] – Lampwork</source>
        <translation>%1[*] – Lampwork</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤镜</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>滤镜库</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>内核参数</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>&amp;Stack</source>
        <translation>滤镜栈(&amp;S)</translation>
    </message>
    <message>
        <source>Show the Kernel...</source>
        <translation>查看内核...</translation>
    </message>
    <message>
        <source>Locate the Kernel...</source>
        <translation>查找内核...</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>滤镜栈</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>时间(&amp;T)</translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translation>与文件比较</translation>
    </message>
</context>
<context>
    <name>lw::ManualView</name>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: %2</source>
        <translation>无法读取“%1”：%2</translation>
    </message>
</context>
<context>
    <name>lw::ManualWindow</name>
    <message>
        <source>Lampwork Manual</source>
        <translation>Lampwork 手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Sections of the manual</source>
        <translation>手册章节</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Front Page</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何内容。</translation>
    </message>
</context>
<context>
    <name>lw::MaskBar</name>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Show in red</source>
        <translation>以红色显示</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Paints where the step applies.</source>
        <translation>涂出步骤生效的区域。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Takes away from all that is drawn.</source>
        <translation>从所有已绘制的内容中擦除。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Fades out along a line.</source>
        <translation>沿直线淡出。</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Is dragged out from its centre.</source>
        <translation>从中心向外拖出。</translation>
    </message>
    <message>
        <source>Range of brightness</source>
        <translation>亮度范围</translation>
    </message>
    <message>
        <source>Keeps what is about as bright as the pixel that you click.</source>
        <translation>保留与所单击像素亮度相近的部分。</translation>
    </message>
    <message>
        <source>Range of colour</source>
        <translation>颜色范围</translation>
    </message>
    <message>
        <source>Keeps what has about the colour of the pixel that you click.</source>
        <translation>保留与所单击像素颜色相近的部分。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>New shape</source>
        <translation>新形状</translation>
    </message>
    <message>
        <source>Remove this shape</source>
        <translation>删除此形状</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The width of the brush, or of a range.</source>
        <translation>画笔或范围的宽度。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽化</translation>
    </message>
    <message>
        <source>How soft the shape&apos;s edge is.</source>
        <translation>形状边缘的柔和程度。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>lw::MaskLink</name>
    <message>
        <source>A step that changes the picture&apos;s size takes no mask.</source>
        <translation>改变图像尺寸的步骤不能使用蒙版。</translation>
    </message>
    <message>
        <source>Paint on the picture. The right button pans.</source>
        <translation>在图像上涂抹。右键可平移。</translation>
    </message>
    <message>
        <source>Drag from where it is full to where it ends.</source>
        <translation>从完全生效处拖到结束处。</translation>
    </message>
    <message>
        <source>Drag outwards from the centre.</source>
        <translation>从中心向外拖动。</translation>
    </message>
    <message>
        <source>Click a pixel of the kind to keep.</source>
        <translation>单击要保留的那类像素。</translation>
    </message>
</context>
<context>
    <name>lw::MatrixGrid</name>
    <message>
        <source>Type one number, such as 0.5 or 1/9.</source>
        <translation>请输入一个数，例如 0.5 或 1/9。</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>扩大</translation>
    </message>
    <message>
        <source>%1 × %2, sum %3</source>
        <translation>%1 × %2，总和 %3</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
</context>
<context>
    <name>lw::NumberRow</name>
    <message>
        <source>Type one number, such as 12 or 0.5.</source>
        <translation>请输入一个数，例如 12 或 0.5。</translation>
    </message>
    <message>
        <source>Click something in the picture that should be grey or white</source>
        <translation>在图像中单击应为灰色或白色的位置</translation>
    </message>
    <message>
        <source>%1 in the file&apos;s numbers</source>
        <translation>%1（文件中的数值）</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件中的数值</translation>
    </message>
</context>
<context>
    <name>lw::ParameterPanel</name>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>There are no parameters to adjust.</source>
        <translation>没有可调整的参数。</translation>
    </message>
</context>
<context>
    <name>lw::ParameterRow</name>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>重置为 %1</translation>
    </message>
    <message>
        <source>Take %1 from the picture</source>
        <translation>从图像中拾取 %1</translation>
    </message>
    <message>
        <source>Keyframe of %1</source>
        <translation>%1 的关键帧</translation>
    </message>
    <message>
        <source>Take this frame&apos;s keyframe away</source>
        <translation>移除此帧的关键帧</translation>
    </message>
    <message>
        <source>Set a keyframe at this frame</source>
        <translation>在此帧设置关键帧</translation>
    </message>
</context>
<context>
    <name>lw::ProfileChart</name>
    <message>
        <source>Line profile</source>
        <translation>线剖面</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2：%3</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
</context>
<context>
    <name>lw::ProfilePanel</name>
    <message>
        <source>No filter has run.</source>
        <translation>尚未运行任何滤镜。</translation>
    </message>
    <message>
        <source>This device&apos;s compiler gives no PTX.</source>
        <translation>此设备的编译器不生成 PTX。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>The function that is launched</source>
        <translation>被启动的函数</translation>
    </message>
    <message>
        <source>On the device&apos;s own clock</source>
        <translation>按设备自身的时钟计</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Generated Source</source>
        <translation>生成的源代码</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>已达到</translation>
    </message>
    <message>
        <source>Of its time, by the last edit</source>
        <translation>上次编辑对其耗时的影响</translation>
    </message>
    <message>
        <source>What holds it back</source>
        <translation>限制它的因素</translation>
    </message>
    <message>
        <source>Of the speed that memory and arithmetic allow</source>
        <translation>占内存和运算所允许速度的比例</translation>
    </message>
    <message>
        <source>%1 GB/s, %2% of a copy&apos;s rate</source>
        <translation>%1 GB/s，为复制速率的 %2%</translation>
    </message>
    <message>
        <source>Occupancy: %1%</source>
        <translation>占用率：%1%</translation>
    </message>
    <message>
        <source>Registers: %1</source>
        <translation>寄存器：%1</translation>
    </message>
    <message>
        <source>Local bytes: %1</source>
        <translation>局部内存字节：%1</translation>
    </message>
    <message>
        <source>Spilled bytes: %1</source>
        <translation>溢出字节：%1</translation>
    </message>
</context>
<context>
    <name>lw::ProjectCommands</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Images and projects (*.%1)</source>
        <translation>图像和项目 (*.%1)</translation>
    </message>
    <message>
        <source>Projects (*.%1)</source>
        <translation>项目 (*.%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The project&apos;s image cannot be opened.</source>
        <translation>无法打开项目的图像。</translation>
    </message>
    <message>
        <source>&amp;Locate...</source>
        <translation>查找(&amp;L)...</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Reading the filters...</source>
        <translation>正在读取滤镜...</translation>
    </message>
    <message>
        <source>Load Recipe</source>
        <translation>加载配方</translation>
    </message>
    <message>
        <source>Recipes and projects (*.%1 *.%2 *.json)</source>
        <translation>配方和项目 (*.%1 *.%2 *.json)</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>项目另存为</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation>保存配方</translation>
    </message>
    <message>
        <source>Recipes (*.%1)</source>
        <translation>配方 (*.%1)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the image itself. Choose another name.</source>
        <translation>“%1”就是图像本身。请换一个名称。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The command is on the clipboard. Put your image in place of input.png.</source>
        <translation>命令已复制到剪贴板。请将 input.png 换成您的图像。</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>命令已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Save &amp;Project</source>
        <translation>保存项目(&amp;P)</translation>
    </message>
    <message>
        <source>Save &amp;Image</source>
        <translation>保存图像(&amp;I)</translation>
    </message>
    <message>
        <source>Saved. It is under My Kernels, and is -f %1 on the command line.</source>
        <translation>已保存。它位于“我的内核”下，在命令行中为 -f %1。</translation>
    </message>
    <message>
        <source>Append Recipe</source>
        <translation>追加配方</translation>
    </message>
    <message>
        <source>The code is on the clipboard. It takes an array that is called image.</source>
        <translation>代码已复制到剪贴板。它使用名为 image 的数组。</translation>
    </message>
    <message>
        <source>Kernels (*.cl *.cu *.dctl)</source>
        <translation>内核 (*.cl *.cu *.dctl)</translation>
    </message>
</context>
<context>
    <name>lw::QuestionPanel</name>
    <message>
        <source>Question about the kernel</source>
        <translation>关于内核的问题</translation>
    </message>
    <message>
        <source>%1: %2 Click the right picture, and its line is added to the kernel.</source>
        <translation>%1：%2 点击正确的图片，其对应的行将添加到内核中。</translation>
    </message>
    <message>
        <source>Running...</source>
        <translation>正在运行...</translation>
    </message>
</context>
<context>
    <name>lw::RangeForm</name>
    <message>
        <source>The values that are shown from black to white. No pixel changes.</source>
        <translation>从黑到白所显示的值。不会改变任何像素。</translation>
    </message>
    <message>
        <source>Automatic range</source>
        <translation>自动范围</translation>
    </message>
    <message>
        <source>Full range</source>
        <translation>完整范围</translation>
    </message>
    <message>
        <source>Fit to the data</source>
        <translation>适应数据</translation>
    </message>
    <message>
        <source>Own range</source>
        <translation>自定义范围</translation>
    </message>
    <message>
        <source>Black and white must differ.</source>
        <translation>黑色和白色不能相同。</translation>
    </message>
    <message>
        <source>Shown as black</source>
        <translation>显示为黑色</translation>
    </message>
    <message>
        <source>Shown as white</source>
        <translation>显示为白色</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>伽马</translation>
    </message>
    <message>
        <source>Gamma goes from 0.1 to 10.</source>
        <translation>伽马的范围是 0.1 到 10。</translation>
    </message>
    <message>
        <source>The channel or band that is shown</source>
        <translation>所显示的通道或波段</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>色图</translation>
    </message>
    <message>
        <source>Automatic map</source>
        <translation>自动色图</translation>
    </message>
    <message>
        <source>No map</source>
        <translation>无色图</translation>
    </message>
    <message>
        <source>Blue to yellow</source>
        <translation>蓝到黄</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热力</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Type one number, such as 12 or 0.5.</source>
        <translation>请输入一个数，例如 12 或 0.5。</translation>
    </message>
    <message>
        <source>Band %1</source>
        <translation>波段 %1</translation>
    </message>
</context>
<context>
    <name>lw::RawFormatDialog</name>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>This file has no header. What are its frames?</source>
        <translation>此文件没有文件头。它的帧是什么格式？</translation>
    </message>
    <message numerus="yes">
        <source>That fits: the file is exactly %n frame(s) of %1 bytes.</source>
        <translation>
            <numerusform>吻合：文件正好是 %n 帧，每帧 %1 字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>That does not fit: %1.</source>
        <translation>不吻合：%1。</translation>
    </message>
</context>
<context>
    <name>lw::RawLayoutForm</name>
    <message>
        <source>As the result is</source>
        <translation>与结果相同</translation>
    </message>
    <message>
        <source>As FFmpeg names its pixel formats</source>
        <translation>采用 FFmpeg 的像素格式名称</translation>
    </message>
    <message>
        <source>BT.709 for HD, else BT.601</source>
        <translation>高清用 BT.709，否则用 BT.601</translation>
    </message>
    <message>
        <source>Limited, as in video</source>
        <translation>有限，同视频</translation>
    </message>
    <message>
        <source>Full, as in JPEG</source>
        <translation>完整，同 JPEG</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>布局(&amp;L)：</translation>
    </message>
    <message>
        <source>YUV matri&amp;x:</source>
        <translation>YUV 矩阵(&amp;X)：</translation>
    </message>
    <message>
        <source>YUV &amp;range:</source>
        <translation>YUV 范围(&amp;R)：</translation>
    </message>
</context>
<context>
    <name>lw::RecentFilesMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>lw::Recovery</name>
    <message>
        <source>it was running when the window ended.</source>
        <translation>窗口终止时它正在运行。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Lampwork ended with unsaved work in %1.</source>
        <translation>Lampwork 终止时，%1 中有未保存的工作。</translation>
    </message>
</context>
<context>
    <name>lw::RectangleBar</name>
    <message>
        <source>Adjust on the picture</source>
        <translation>在图像上调整</translation>
    </message>
    <message>
        <source>Shows all that this step works on, with the rectangle&apos;s handles.</source>
        <translation>显示此步骤处理的整幅图像以及矩形的手柄。</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>宽高比</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>As the picture</source>
        <translation>与图像相同</translation>
    </message>
</context>
<context>
    <name>lw::ReferenceBar</name>
    <message>
        <source>Within tolerance</source>
        <translation>在容差内</translation>
    </message>
    <message>
        <source>Past tolerance</source>
        <translation>超出容差</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The largest difference that passes, in code values. One of a float image is 1/65535.</source>
        <translation>允许的最大差异，以码值计。浮点图像的一个码值为 1/65535。</translation>
    </message>
    <message>
        <source>Pinned result</source>
        <translation>固定的结果</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>Comparing...</source>
        <translation>正在比较...</translation>
    </message>
</context>
<context>
    <name>lw::ReferenceLink</name>
    <message>
        <source>There is no result. The log says why.</source>
        <translation>没有结果。原因见日志。</translation>
    </message>
    <message>
        <source>Pause to compare the frame in view.</source>
        <translation>暂停后即可比较当前帧。</translation>
    </message>
    <message>
        <source>The figures return when the result is in view.</source>
        <translation>显示结果时将恢复这些数据。</translation>
    </message>
    <message>
        <source>Largest %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>PSNR %1</source>
        <translation>PSNR %1</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>不同的像素：%1</translation>
    </message>
    <message>
        <source>NaN or infinity: %1</source>
        <translation>NaN 或无穷大：%1</translation>
    </message>
    <message>
        <source>NaN in both: %1</source>
        <translation>两侧均为 NaN：%1</translation>
    </message>
</context>
<context>
    <name>lw::SaveFilterDialog</name>
    <message>
        <source>Save as Filter</source>
        <translation>另存为滤镜</translation>
    </message>
    <message>
        <source>What it does, for the gallery</source>
        <translation>它的作用，显示在图库中</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>&amp;Tick what stays adjustable. Its present value becomes the default.</source>
        <translation>勾选仍可调节的项，其当前值将成为默认值(&amp;T)。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>说明(&amp;D)：</translation>
    </message>
    <message>
        <source>to be given each time</source>
        <translation>每次都需指定</translation>
    </message>
    <message>
        <source>Your library has these files already:</source>
        <translation>您的库中已有这些文件：</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>lw::SaveOptionsForm</name>
    <message>
        <source>Without GPS position and serial numbers</source>
        <translation>不含 GPS 位置和序列号</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>0 (none)</source>
        <translation>0（不压缩）</translation>
    </message>
    <message>
        <source>1 (quickest)</source>
        <translation>1（最快）</translation>
    </message>
    <message>
        <source>9 (smallest)</source>
        <translation>9（最小）</translation>
    </message>
    <message>
        <source>Shows through transparent pixels in a format without alpha.</source>
        <translation>在没有 Alpha 的格式中，从透明像素处透出。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>&amp;Metadata:</source>
        <translation>元数据(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Quality:</source>
        <translation>质量(&amp;Q)：</translation>
    </message>
    <message>
        <source>Com&amp;pression:</source>
        <translation>压缩(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>背景(&amp;B)：</translation>
    </message>
    <message>
        <source>Standard, and lossless for WebP</source>
        <translation>标准，WebP 为无损</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>无损</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>EXIF, XMP and IPTC</source>
        <translation>EXIF、XMP 和 IPTC</translation>
    </message>
    <message>
        <source>All in originals; elsewhere no GPS position or serial numbers</source>
        <translation>原图中全部保留；其他文件不含 GPS 位置和序列号</translation>
    </message>
</context>
<context>
    <name>lw::SceneLink</name>
    <message>
        <source>Up to step %1 of %2</source>
        <translation>截至第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>&apos;%1&apos; after step %2</source>
        <translation>第 %2 步之后的“%1”</translation>
    </message>
    <message>
        <source>The mask of step %1</source>
        <translation>步骤 %1 的蒙版</translation>
    </message>
    <message>
        <source>Before step %1</source>
        <translation>步骤 %1 之前</translation>
    </message>
    <message>
        <source>No difference is shown: the sizes differ</source>
        <translation>未显示差值：尺寸不同</translation>
    </message>
    <message>
        <source>Now minus the reference</source>
        <translation>当前减去参考</translation>
    </message>
</context>
<context>
    <name>lw::ScopeChart</name>
    <message>
        <source>Counting...</source>
        <translation>正在统计...</translation>
    </message>
</context>
<context>
    <name>lw::ScopeLink</name>
    <message>
        <source>Drag a line to see its values.</source>
        <translation>拖出一条线以查看其上的值。</translation>
    </message>
</context>
<context>
    <name>lw::ScopePanel</name>
    <message>
        <source>Scope</source>
        <translation>示波器</translation>
    </message>
    <message>
        <source>Log</source>
        <comment>logarithmic</comment>
        <translation>对数</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数刻度</translation>
    </message>
</context>
<context>
    <name>lw::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The language and the timeout take effect at the next start. Options on the command line come before these settings.</source>
        <translation>语言和时限在下次启动时生效。命令行选项优先于这些设置。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>theme</comment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>theme</comment>
        <translation>深色</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>Editor &amp;font size:</source>
        <translation>编辑器字号(&amp;F)：</translation>
    </message>
    <message>
        <source>Running kernels</source>
        <translation>内核运行</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Stops a picture that takes longer, compiling included</source>
        <translation>图像耗时（含编译）超过此值即停止</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>An image that needs more runs in tiles</source>
        <translation>需要更多内存的图像将分块运行</translation>
    </message>
    <message>
        <source>Default &amp;device:</source>
        <translation>默认设备(&amp;D)：</translation>
    </message>
    <message>
        <source>T&amp;imeout:</source>
        <translation>时限(&amp;I)：</translation>
    </message>
    <message>
        <source>Device &amp;memory:</source>
        <translation>设备内存(&amp;M)：</translation>
    </message>
    <message>
        <source>Cache of compiled kernels</source>
        <translation>已编译内核的缓存</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>清除(&amp;E)</translation>
    </message>
    <message>
        <source>Cannot remove the files in &apos;%1&apos;.</source>
        <translation>无法删除“%1”中的文件。</translation>
    </message>
    <message>
        <source>The best device</source>
        <translation>最佳设备</translation>
    </message>
    <message>
        <source>The best %1 device</source>
        <translation>最佳 %1 设备</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (not available)</source>
        <translation>%1（不可用）</translation>
    </message>
    <message numerus="yes">
        <source>%n program(s), %1 of at most %2</source>
        <translation>
            <numerusform>%n 个程序，占用 %1，上限 %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::StackLink</name>
    <message>
        <source>from @%1</source>
        <translation>来自 @%1</translation>
    </message>
    <message>
        <source>mask %1</source>
        <translation>蒙版 %1</translation>
    </message>
    <message>
        <source>opacity %1%</source>
        <translation>不透明度 %1%</translation>
    </message>
    <message>
        <source>Original image</source>
        <translation>原始图像</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>已绘制</translation>
    </message>
    <message>
        <source>animated</source>
        <translation>动画</translation>
    </message>
</context>
<context>
    <name>lw::StackPanel</name>
    <message>
        <source>&amp;Add Step...</source>
        <translation>添加步骤(&amp;A)...</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>D&amp;uplicate Step</source>
        <translation>复制步骤(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Remove Step</source>
        <translation>移除步骤(&amp;R)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move Step U&amp;p</source>
        <translation>上移步骤(&amp;P)</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Step Do&amp;wn</source>
        <translation>下移步骤(&amp;W)</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>&amp;View up to the Selected Step</source>
        <translation>查看到所选步骤为止(&amp;V)</translation>
    </message>
    <message>
        <source>View</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Steps of the stack</source>
        <translation>滤镜栈的步骤</translation>
    </message>
    <message>
        <source>Stack tools</source>
        <translation>滤镜栈工具</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>lw::TableLink</name>
    <message>
        <source>This step has no outputs and lists no rows. Label Objects and Harris Corners do.</source>
        <translation>此步骤没有输出，也不列出任何行。“标记对象”和“Harris 角点”会列出。</translation>
    </message>
    <message>
        <source>Switch the step on first.</source>
        <translation>请先启用此步骤。</translation>
    </message>
</context>
<context>
    <name>lw::TablePanel</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>These are the first %L1 rows. Save CSV writes them all.</source>
        <translation>这是前 %L1 行。“保存 CSV”会写入全部。</translation>
    </message>
</context>
<context>
    <name>lw::TableRow</name>
    <message>
        <source>Choose a file for %1</source>
        <translation>为%1选择文件</translation>
    </message>
    <message>
        <source>A row on each line</source>
        <translation>每行输入一行数值</translation>
    </message>
    <message>
        <source>No .cube file chosen</source>
        <translation>未选择 .cube 文件</translation>
    </message>
    <message>
        <source>The filter&apos;s own table</source>
        <translation>滤镜自带的表</translation>
    </message>
    <message>
        <source>Choose a File for %1</source>
        <translation>为“%1”选择文件</translation>
    </message>
    <message>
        <source>Colour tables (*.cube *.CUBE)</source>
        <translation>颜色查找表 (*.cube *.CUBE)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Type or paste the numbers</source>
        <translation>输入或粘贴数字</translation>
    </message>
</context>
<context>
    <name>lw::TextRow</name>
    <message numerus="yes">
        <source>%n value(s), with commas between</source>
        <translation>
            <numerusform>%n 个值，以逗号分隔</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::ThumbnailMaker</name>
    <message>
        <source>Needs a second image</source>
        <translation>需要第二幅图像</translation>
    </message>
    <message>
        <source>Needs a table</source>
        <translation>需要表</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Needs CUDA</source>
        <translation>需要 CUDA</translation>
    </message>
    <message>
        <source>Needs other frames</source>
        <translation>需要其他帧</translation>
    </message>
</context>
<context>
    <name>lw::TimeBar</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Drag the dot to choose a frame, and the corners below it to set the loop.</source>
        <translation>拖动圆点选择帧，拖动下方的角标设置循环范围。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 帧/秒</translation>
    </message>
</context>
<context>
    <name>lw::TimeLink</name>
    <message>
        <source>%1 of 0–%2</source>
        <translation>%1 / 0–%2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>lw::TimelinePanel</name>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Save Trace...</source>
        <translation>保存跟踪记录...</translation>
    </message>
    <message>
        <source>Measure sends the image through the filters as a stream of frames, or in tiles if it is large, once for each schedule.</source>
        <translation>“测量”会将图像作为连续的帧（图像较大时则分块）送入滤镜，每种调度方式各运行一次。</translation>
    </message>
    <message>
        <source>In Chrome&apos;s trace format, for Perfetto</source>
        <translation>Chrome 跟踪格式，可用 Perfetto 查看</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度方式</translation>
    </message>
    <message>
        <source>Measuring...</source>
        <translation>正在测量...</translation>
    </message>
    <message>
        <source>The measurement was interrupted.</source>
        <translation>测量被中断。</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>串行</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>多队列</translation>
    </message>
    <message>
        <source>Out of order</source>
        <translation>乱序</translation>
    </message>
    <message>
        <source>One queue, in which nothing overlaps</source>
        <translation>单个队列，没有任何重叠</translation>
    </message>
    <message>
        <source>A queue or stream for each lane; the default</source>
        <translation>上传、内核、下载各用一个队列或流；默认方式</translation>
    </message>
    <message>
        <source>One out-of-order OpenCL queue, ordered by events</source>
        <translation>单个 OpenCL 乱序队列，由事件确定顺序</translation>
    </message>
    <message>
        <source>%1: %2 ms</source>
        <translation>%1：%2 ms</translation>
    </message>
    <message>
        <source>Uploads limit the run.</source>
        <translation>瓶颈在于上传。</translation>
    </message>
    <message>
        <source>Kernels limit the run.</source>
        <translation>瓶颈在于内核。</translation>
    </message>
    <message>
        <source>Downloads limit the run.</source>
        <translation>瓶颈在于下载。</translation>
    </message>
    <message>
        <source>%1% of the transfers&apos; time is hidden.</source>
        <translation>%1% 的传输时间被隐藏。</translation>
    </message>
    <message>
        <source>The host limits the run: the device mostly waits for work.</source>
        <translation>瓶颈在于主机：设备大部分时间在等待任务。</translation>
    </message>
    <message>
        <source>%1 GB/s, of the %2 that the bus allows.</source>
        <translation>%1 GB/s，总线上限为 %2。</translation>
    </message>
    <message>
        <source>The results differ, so a kernel has a race or reads memory that it never wrote.</source>
        <translation>结果不同，说明某个内核存在数据竞争，或读取了从未写入的内存。</translation>
    </message>
    <message>
        <source>Save Trace</source>
        <translation>保存跟踪记录</translation>
    </message>
    <message>
        <source>Traces (*.json)</source>
        <translation>跟踪记录 (*.json)</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
</context>
<context>
    <name>lw::TuneDialog</name>
    <message>
        <source>&amp;Tune Again</source>
        <translation>重新调优(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>清除(&amp;F)</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>%1 on %2 through %3, with its present values and this image of %4 × %5 pixels.</source>
        <translation>%1，运行于 %2（%3），使用当前参数值和这幅 %4 × %5 像素的图像。</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选方案</translation>
    </message>
    <message>
        <source>Remembered for this device: %1.</source>
        <translation>已为此设备记住：%1。</translation>
    </message>
    <message>
        <source>Each candidate is compiled, timed, and checked against the picture.</source>
        <translation>每个候选方案都会经过编译、计时，并与图像核对。</translation>
    </message>
    <message>
        <source>Forgotten. The kernel runs as written.</source>
        <translation>已清除。内核按原样运行。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Its state from the frame before is all zeros here.</source>
        <translation>此处它来自上一帧的状态为全零。</translation>
    </message>
</context>
<context>
    <name>lw::VectorscopeChart</name>
    <message>
        <source>Vectorscope</source>
        <translation>矢量示波器</translation>
    </message>
</context>
<context>
    <name>lw::Viewport</name>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>OpenGL refused a second context, which the picture needs.</source>
        <translation>OpenGL 拒绝创建显示图像所需的第二个上下文。</translation>
    </message>
    <message>
        <source>Following the mouse. A or Esc stops.</source>
        <translation>正在跟随鼠标。按 A 或 Esc 停止。</translation>
    </message>
    <message>
        <source>Working on the first picture...</source>
        <translation>正在生成第一幅图像...</translation>
    </message>
    <message>
        <source>Stale picture. The log says why.</source>
        <translation>图像已过时。原因见日志。</translation>
    </message>
    <message>
        <source>Click to inspect. Shift and drag moves the point.</source>
        <translation>点击以检查像素。按住 Shift 拖动可移动该点。</translation>
    </message>
    <message>
        <source>Black is equal, and yellow differs most</source>
        <translation>黑色表示相同，黄色表示差异最大</translation>
    </message>
</context>
<context>
    <name>lw::WatchView</name>
    <message>
        <source>Line to watch</source>
        <translation>要监视的行</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Values of the expression</source>
        <translation>表达式的值</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>工作项</translation>
    </message>
    <message>
        <source>Expression to watch</source>
        <translation>要监视的表达式</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>File to watch</source>
        <translation>要监视的文件</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Enter an expression and its line, or select one in the editor and press Ctrl+I.</source>
        <translation>输入表达式及其行号，或在编辑器中选中表达式后按 Ctrl+I。</translation>
    </message>
    <message>
        <source>Stopped. Press Enter in the expression to try again.</source>
        <translation>已停止。在表达式中按 Enter 可重试。</translation>
    </message>
    <message>
        <source>Value after line %1</source>
        <translation>第 %1 行之后的值</translation>
    </message>
    <message>
        <source>Value before &apos;%1&apos;</source>
        <translation>“%1”之前的值</translation>
    </message>
    <message>
        <source>This pixel does not reach line %1.</source>
        <translation>此像素不会执行到第 %1 行。</translation>
    </message>
    <message>
        <source>Listed: %1 of %2.</source>
        <translation>已列出 %1 个，共 %2 个。</translation>
    </message>
</context>
<context>
    <name>lw::WaveformChart</name>
    <message>
        <source>Waveform</source>
        <translation>波形图</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
</context>
</TS>

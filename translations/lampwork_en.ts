<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Lampwork</name>
    <message numerus="yes">
        <source>%1: %n program(s), %2 of at most %3</source>
        <translation>
            <numerusform>%1: %n program, %2 of at most %3</numerusform>
            <numerusform>%1: %n programs, %2 of at most %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds read of %n byte(s) of %1 memory.</source>
        <translation>
            <numerusform>Out-of-bounds read of %n byte of %1 memory.</numerusform>
            <numerusform>Out-of-bounds read of %n bytes of %1 memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds write of %n byte(s) to %1 memory.</source>
        <translation>
            <numerusform>Out-of-bounds write of %n byte to %1 memory.</numerusform>
            <numerusform>Out-of-bounds write of %n bytes to %1 memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds read of %n byte(s) of %1 memory, through &apos;%2&apos;.</source>
        <translation>
            <numerusform>Out-of-bounds read of %n byte of %1 memory, through &apos;%2&apos;.</numerusform>
            <numerusform>Out-of-bounds read of %n bytes of %1 memory, through &apos;%2&apos;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds write of %n byte(s) to %1 memory, through &apos;%2&apos;.</source>
        <translation>
            <numerusform>Out-of-bounds write of %n byte to %1 memory, through &apos;%2&apos;.</numerusform>
            <numerusform>Out-of-bounds write of %n bytes to %1 memory, through &apos;%2&apos;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n value(s) here, but was given %2.</source>
        <translation>
            <numerusform>&apos;%1&apos; takes %n value here, but was given %2.</numerusform>
            <numerusform>&apos;%1&apos; takes %n values here, but was given %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no function &apos;%1&apos; of %n argument(s).</source>
        <translation>
            <numerusform>There is no function &apos;%1&apos; of %n argument.</numerusform>
            <numerusform>There is no function &apos;%1&apos; of %n arguments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n value(s), but &apos;%2&apos; has %3.</source>
        <translation>
            <numerusform>&apos;%1&apos; takes %n value, but &apos;%2&apos; has %3.</numerusform>
            <numerusform>&apos;%1&apos; takes %n values, but &apos;%2&apos; has %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There should be %n number(s), not %1.</source>
        <translation>
            <numerusform>There should be %n number, not %1.</numerusform>
            <numerusform>There should be %n numbers, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>@%1 does not suit &apos;%2&apos;, which holds %n number(s).</source>
        <translation>
            <numerusform>@%1 does not suit &apos;%2&apos;, which holds %n number.</numerusform>
            <numerusform>@%1 does not suit &apos;%2&apos;, which holds %n numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A vector of %1 is given %n component(s).</source>
        <translation>
            <numerusform>A vector of %1 is given %n component.</numerusform>
            <numerusform>A vector of %1 is given %n components.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %n other file(s).</source>
        <translation>
            <numerusform>Passed over %n other file.</numerusform>
            <numerusform>Passed over %n other files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n file(s) for earlier results, not for inputs.</source>
        <translation>
            <numerusform>Took %n file for an earlier result, not for an input.</numerusform>
            <numerusform>Took %n files for earlier results, not for inputs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) as done already.</source>
        <translation>
            <numerusform>Skipped %n file as done already.</numerusform>
            <numerusform>Skipped %n files as done already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further page(s) or frame(s)</source>
        <translation>
            <numerusform>%n further page or frame</numerusform>
            <numerusform>%n further pages or frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s) after its picture</source>
        <translation>
            <numerusform>%n byte after its picture</numerusform>
            <numerusform>%n bytes after its picture</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subsampled channel(s) could not be read.</source>
        <translation>
            <numerusform>%n subsampled channel could not be read.</numerusform>
            <numerusform>%n subsampled channels could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subsampled channel(s)</source>
        <translation>
            <numerusform>%n subsampled channel</numerusform>
            <numerusform>%n subsampled channels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n band(s) besides the picture were left out, since %1 cannot hold them. TIFF and OpenEXR can.</source>
        <translation>
            <numerusform>%n band besides the picture was left out, since %1 cannot hold it. TIFF and OpenEXR can.</numerusform>
            <numerusform>%n bands besides the picture were left out, since %1 cannot hold them. TIFF and OpenEXR can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs colour, and this image has %n band(s) that are filtered one by one.</source>
        <translation>
            <numerusform>%1 needs colour, and this image has %n band that is filtered alone.</numerusform>
            <numerusform>%1 needs colour, and this image has %n bands that are filtered one by one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This filter reads at least %n pixel(s) from its own, and its reach is %1. That never changes the picture, but tiles have to be made again.</source>
        <translation>
            <numerusform>This filter reads at least %n pixel from its own, and its reach is %1. That never changes the picture, but tiles have to be made again.</numerusform>
            <numerusform>This filter reads at least %n pixels from its own, and its reach is %1. That never changes the picture, but tiles have to be made again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n further band(s)</source>
        <translation>
            <numerusform>%1 with %n further band</numerusform>
            <numerusform>%1 with %n further bands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would give colour to the %n band(s) beside this image&apos;s picture.</source>
        <translation>
            <numerusform>%1 would give colour to the %n band beside this image&apos;s picture.</numerusform>
            <numerusform>%1 would give colour to the %n bands beside this image&apos;s picture.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a drawing, &apos;%1&apos; takes %n number(s).</source>
        <translation>
            <numerusform>In a drawing, &apos;%1&apos; takes %n number.</numerusform>
            <numerusform>In a drawing, &apos;%1&apos; takes %n numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) at its start cannot be decoded, and are left out.</source>
        <translation>
            <numerusform>%n frame at its start cannot be decoded, and is left out.</numerusform>
            <numerusform>%n frames at its start cannot be decoded, and are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::BuildLog</name>
    <message numerus="yes">
        <source>%n more in the compiler&apos;s output</source>
        <translation>
            <numerusform>%n more in the compiler&apos;s output</numerusform>
            <numerusform>%n more in the compiler&apos;s output</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::ExportDialog</name>
    <message numerus="yes">
        <source>The export would replace %n file(s) in this folder.</source>
        <translation>
            <numerusform>The export would replace %n file in this folder.</numerusform>
            <numerusform>The export would replace %n files in this folder.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::FindBar</name>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::RawFormatDialog</name>
    <message numerus="yes">
        <source>That fits: the file is exactly %n frame(s) of %1 bytes.</source>
        <translation>
            <numerusform>That fits: the file is exactly %n frame of %1 bytes.</numerusform>
            <numerusform>That fits: the file is exactly %n frames of %1 bytes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::SettingsDialog</name>
    <message numerus="yes">
        <source>%n program(s), %1 of at most %2</source>
        <translation>
            <numerusform>%n program, %1 of at most %2</numerusform>
            <numerusform>%n programs, %1 of at most %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::TextRow</name>
    <message numerus="yes">
        <source>%n value(s), with commas between</source>
        <translation>
            <numerusform>%n value</numerusform>
            <numerusform>%n values, with commas between</numerusform>
        </translation>
    </message>
</context>
</TS>

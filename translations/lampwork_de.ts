<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>CaseSaving</name>
    <message>
        <source>There is no result, because a filter failed.</source>
        <translation>Es gibt kein Ergebnis, weil ein Filter fehlschlug.</translation>
    </message>
    <message>
        <source>The case was not saved, since it fails when it is run from its files. A kernel may have a race, or a file may have changed.</source>
        <translation>Der Testfall wurde nicht gespeichert, weil er fehlschlägt, wenn er aus seinen Dateien läuft. Vielleicht hat ein Kernel eine Wettlaufsituation, oder eine Datei hat sich geändert.</translation>
    </message>
    <message>
        <source>A test case is one picture at the start of time, and this result depends on the time or on other frames.</source>
        <translation>Ein Testfall ist ein einzelnes Bild zu Beginn der Zeit, und dieses Ergebnis hängt von der Zeit oder von anderen Einzelbildern ab.</translation>
    </message>
    <message>
        <source>Save as Test Case</source>
        <translation>Als Testfall speichern</translation>
    </message>
    <message>
        <source>Test cases (*.%1)</source>
        <translation>Testfälle (*.%1)</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 gibt es bereits.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>A test case runs a kernel&apos;s file, and these have edits that are not saved:</source>
        <translation>Ein Testfall führt die Datei eines Kernels aus, und diese haben ungespeicherte Änderungen:</translation>
    </message>
    <message>
        <source>Save and Go On</source>
        <translation>Speichern und fortfahren</translation>
    </message>
    <message>
        <source>Saved %1. Run it with &apos;lampwork test&apos;.</source>
        <translation>%1 gespeichert. „lampwork test“ führt ihn aus.</translation>
    </message>
</context>
<context>
    <name>EditorActions</name>
    <message>
        <source>&amp;New Kernel</source>
        <translation>&amp;Neuer Kernel</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open &amp;Kernel...</source>
        <translation>&amp;Kernel öffnen...</translation>
    </message>
    <message>
        <source>Sa&amp;ve Kernel</source>
        <translation>Kernel s&amp;peichern</translation>
    </message>
    <message>
        <source>Save Kerne&amp;l As...</source>
        <translation>Kerne&amp;l speichern unter...</translation>
    </message>
    <message>
        <source>&amp;Close Kernel</source>
        <translation>Kernel s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Find...</source>
        <translation>&amp;Suchen...</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rückwärts su&amp;chen</translation>
    </message>
    <message>
        <source>Rep&amp;lace...</source>
        <translation>Erse&amp;tzen...</translation>
    </message>
    <message>
        <source>&amp;Go to Line...</source>
        <translation>&amp;Gehe zu Zeile...</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>Ko&amp;mmentar umschalten</translation>
    </message>
    <message>
        <source>Complete &amp;Word</source>
        <translation>Wort &amp;vervollständigen</translation>
    </message>
    <message>
        <source>Re&amp;build</source>
        <translation>Neu &amp;bauen</translation>
    </message>
    <message>
        <source>Find stray reads and writes, races and divergent barriers in a checked run</source>
        <translation>In einem Prüflauf fehlgehende Lese- und Schreibzugriffe, Data Races und divergente Barrieren finden</translation>
    </message>
    <message>
        <source>Watch E&amp;xpression</source>
        <translation>Ausdruck be&amp;obachten</translation>
    </message>
    <message>
        <source>Tun&amp;e...</source>
        <translation>Tun&amp;ing...</translation>
    </message>
    <message>
        <source>Find the group size and @tune constants that are quickest on this device</source>
        <translation>Die Gruppengröße und die @tune-Konstanten finden, die auf diesem Gerät am schnellsten sind</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Kernel tools</source>
        <translation>Kernel-Werkzeuge</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Revert &amp;to Preset</source>
        <translation>Auf Preset &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>Deb&amp;uggen</translation>
    </message>
</context>
<context>
    <name>Kernel templates</name>
    <message>
        <source>Pixel Filter</source>
        <translation>Pixelfilter</translation>
    </message>
    <message>
        <source>OpenCL Kernel</source>
        <translation>OpenCL-Kernel</translation>
    </message>
    <message>
        <source>CUDA Kernel</source>
        <translation>CUDA-Kernel</translation>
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
        <translation>Der Ordner „%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: its name is not UTF-8.</source>
        <translation>„%1“ kann nicht gelesen werden: Der Name ist kein UTF-8.</translation>
    </message>
    <message>
        <source>The folder &apos;%1&apos; holds no images.</source>
        <translation>Der Ordner „%1“ enthält keine Bilder.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; would both be written to &apos;%3&apos;. Name a folder/, or a pattern such as out/{name}-{ext}.png.</source>
        <translation>„%1“ und „%2“ würden beide nach „%3“ geschrieben. Geben Sie einen Ordner/ an oder ein Muster wie out/{name}-{ext}.png.</translation>
    </message>
    <message>
        <source>A result would replace the input &apos;%1&apos;.</source>
        <translation>Ein Ergebnis würde die Eingabe „%1“ ersetzen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an input or an output already.</source>
        <translation>„%1“ ist bereits eine Eingabe oder Ausgabe.</translation>
    </message>
    <message>
        <source>Without an input, the output must be a file.</source>
        <translation>Ohne Eingabe muss die Ausgabe eine Datei sein.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, %2 images/s, %3:%4 left</source>
        <translation>%1, %2 Bilder/s, noch %3:%4</translation>
    </message>
    <message>
        <source>Say where the result goes, with -o.</source>
        <translation>Geben Sie mit -o an, wohin das Ergebnis soll.</translation>
    </message>
    <message>
        <source>Two results would share a CSV file. Put {name} into what follows --csv.</source>
        <translation>Zwei Ergebnisse würden sich eine CSV-Datei teilen. Verwenden Sie {name} in der Angabe nach --csv.</translation>
    </message>
    <message>
        <source>Name a filter to apply, with -f.</source>
        <translation>Geben Sie mit -f einen Filter an, der angewendet werden soll.</translation>
    </message>
    <message>
        <source>Name an input image, or give --size.</source>
        <translation>Geben Sie ein Eingabebild oder --size an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was skipped.</source>
        <translation>„%1“ wurde übersprungen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Megapixels/s</source>
        <translation>Megapixel/s</translation>
    </message>
    <message>
        <source>Of a copy&apos;s speed</source>
        <translation>Anteil am Kopiertempo</translation>
    </message>
    <message>
        <source>%1 (fused)</source>
        <translation>%1 (fusioniert)</translation>
    </message>
    <message>
        <source>(all)</source>
        <translation>(alle)</translation>
    </message>
    <message>
        <source>(device copy)</source>
        <translation>(Kopie auf dem Gerät)</translation>
    </message>
    <message>
        <source>%1 through %2, %3x%4 pixels of %5 bits a channel</source>
        <translation>%1 über %2, %3x%4 Pixel mit %5 Bit je Kanal</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>ms each</source>
        <translation>ms je Teil</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Of the bus</source>
        <translation>Anteil am Bus</translation>
    </message>
    <message>
        <source>Transfers hidden</source>
        <translation>Transfers verdeckt</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>%1 through %2 copies %3 GB/s each way, with both at once</source>
        <translation>%1 über %2 kopiert %3 GB/s je Richtung, in beide zugleich</translation>
    </message>
    <message>
        <source>The schedules gave different results, so a kernel has a race or reads memory that it never wrote.</source>
        <translation>Die Abläufe ergaben verschiedene Ergebnisse. Ein Kernel hat also ein Data Race oder liest Speicher, den er nie geschrieben hat.</translation>
    </message>
    <message>
        <source>Name a filter to time, with -f.</source>
        <translation>Geben Sie mit -f einen Filter an, der gemessen werden soll.</translation>
    </message>
    <message>
        <source>%1 ran as tuned: %2</source>
        <translation>%1 lief mit Tuning: %2</translation>
    </message>
    <message>
        <source>Name a kernel to check.</source>
        <translation>Geben Sie einen Kernel an, der geprüft werden soll.</translation>
    </message>
    <message>
        <source>The heat map would replace &apos;%1&apos;.</source>
        <translation>Die Heatmap würde „%1“ ersetzen.</translation>
    </message>
    <message>
        <source>A comparison takes two devices, and --device names %1.</source>
        <translation>Ein Vergleich braucht zwei Geräte, aber --device nennt %1.</translation>
    </message>
    <message>
        <source>Nothing was compared, since %1 gave no result.</source>
        <translation>Es wurde nichts verglichen, da %1 kein Ergebnis lieferte.</translation>
    </message>
    <message>
        <source>The results differ by more than the tolerance of %1.</source>
        <translation>Die Ergebnisse weichen um mehr als die Toleranz von %1 ab.</translation>
    </message>
    <message>
        <source>Name a filter to check, with -f.</source>
        <translation>Geben Sie mit -f einen Filter an, der geprüft werden soll.</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 bis %3</translation>
    </message>
    <message>
        <source>%1 is unavailable: %2</source>
        <translation>%1 ist nicht verfügbar: %2</translation>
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
        <translation>„lampwork cache“ erwartet „clear“ oder nichts, nicht „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n program(s), %2 of at most %3</source>
        <translation>
            <numerusform>%1: %n Programm, %2 von höchstens %3</numerusform>
            <numerusform>%1: %n Programme, %2 von höchstens %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot remove the files in &apos;%1&apos;.</source>
        <translation>Die Dateien in „%1“ können nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, not &apos;%2&apos;.</source>
        <translation>%1 erwartet NAME=WERT, nicht „%2“.</translation>
    </message>
    <message>
        <source>--size takes a width and a height such as 640x480, not &apos;%1&apos;.</source>
        <translation>--size erwartet Breite und Höhe wie 640x480, nicht „%1“.</translation>
    </message>
    <message>
        <source>--backend is auto, cuda or opencl, not &apos;%1&apos;.</source>
        <translation>--backend ist auto, cuda oder opencl, nicht „%1“.</translation>
    </message>
    <message>
        <source>--tolerance takes a number of code values, 0 or more, not &apos;%1&apos;.</source>
        <translation>--tolerance erwartet eine Anzahl von Codewerten ab 0, nicht „%1“.</translation>
    </message>
    <message>
        <source>--memory takes a size such as 256M or 2G, not &apos;%1&apos;.</source>
        <translation>--memory erwartet eine Größe wie 256M oder 2G, nicht „%1“.</translation>
    </message>
    <message>
        <source>--shard takes K/N with K from 1 to N, not &apos;%1&apos;.</source>
        <translation>--shard erwartet K/N mit K von 1 bis N, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--schedule takes serial, queues or out-of-order, not &apos;%1&apos;.</source>
        <translation>--schedule erwartet serial, queues oder out-of-order, nicht „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a file.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei.</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>Unbekannte Option „%1“.</translation>
    </message>
    <message>
        <source>The command comes first: lampwork %1 ...</source>
        <translation>Der Befehl steht zuerst: lampwork %1 ...</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not take %2.</source>
        <translation>„%1“ kennt %2 nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no use for &apos;%2&apos;.</source>
        <translation>„%1“ kann mit „%2“ nichts anfangen.</translation>
    </message>
    <message>
        <source>--size stands in place of an input. Give one or the other.</source>
        <translation>--size steht anstelle einer Eingabe. Geben Sie nur eines von beiden an.</translation>
    </message>
    <message>
        <source>Cannot write the report &apos;%1&apos;: %2</source>
        <translation>Der Bericht „%1“ kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>The report and the trace need a file each.</source>
        <translation>Bericht und Trace brauchen je eine eigene Datei.</translation>
    </message>
    <message>
        <source>The report would replace the input &apos;%1&apos;.</source>
        <translation>Der Bericht würde die Eingabe „%1“ ersetzen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lists no rows for --csv.</source>
        <translation>„%1“ liefert keine Zeilen für --csv.</translation>
    </message>
    <message>
        <source>Name the filters to forget with -f, or give --forget alone to forget all.</source>
        <translation>Geben Sie mit -f die zu vergessenden Filter an, oder nur --forget, um alle zu vergessen.</translation>
    </message>
    <message>
        <source>Tunings forgotten: %1.</source>
        <translation>Vergessene Tunings: %1.</translation>
    </message>
    <message>
        <source>%1 runs as written again on %2.</source>
        <translation>%1 läuft auf %2 wieder wie geschrieben.</translation>
    </message>
    <message>
        <source>%1 was not tuned for %2.</source>
        <translation>Für %1 gibt es kein Tuning auf %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tuning: %1%</source>
        <translation>Tuning: %1 %</translation>
    </message>
    <message>
        <source>%1 on %2 through %3, %4x%5 pixels of %6 bits a channel</source>
        <translation>%1 auf %2 über %3, %4x%5 Pixel mit %6 Bit je Kanal</translation>
    </message>
    <message>
        <source>Name a filter to tune, with -f.</source>
        <translation>Geben Sie mit -f einen Filter für das Tuning an.</translation>
    </message>
    <message>
        <source>%1 was not tuned.</source>
        <translation>Für %1 wurde kein Tuning durchgeführt.</translation>
    </message>
    <message>
        <source>A comparison needs two devices, and there is only %1.</source>
        <translation>Ein Vergleich braucht zwei Geräte, aber es gibt nur %1.</translation>
    </message>
    <message>
        <source>%1, at pixel (%2, %3)</source>
        <translation>%1, bei Pixel (%2, %3)</translation>
    </message>
    <message>
        <source>Largest difference, in code values</source>
        <translation>Größte Abweichung in Codewerten</translation>
    </message>
    <message>
        <source>Mean difference</source>
        <translation>Mittlere Abweichung</translation>
    </message>
    <message>
        <source>Differing pixels</source>
        <translation>Abweichende Pixel</translation>
    </message>
    <message>
        <source>With NaN or infinity on one side</source>
        <translation>Mit NaN oder Unendlich auf einer Seite</translation>
    </message>
    <message>
        <source>Time on %1</source>
        <translation>Zeit auf %1</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>the image is too large at %1 x %2 pixels, since BMP is limited to 4 GB</source>
        <translation>das Bild ist mit %1 x %2 Pixeln zu groß, da BMP auf 4 GB begrenzt ist</translation>
    </message>
    <message>
        <source>its size is given as %1 x %2</source>
        <translation>als Größe ist %1 x %2 angegeben</translation>
    </message>
    <message>
        <source>it is too large at %1 x %2 pixels. The limit is %3 gigapixels, with sides under %4</source>
        <translation>das Bild ist mit %1 x %2 Pixeln zu groß. Die Grenze liegt bei %3 Gigapixeln, mit Seiten unter %4</translation>
    </message>
    <message>
        <source>it is too large at %1 x %2 pixels. %3</source>
        <translation>das Bild ist mit %1 x %2 Pixeln zu groß. %3</translation>
    </message>
    <message>
        <source>the file is truncated or damaged</source>
        <translation>die Datei ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the file is truncated or damaged (%1)</source>
        <translation>die Datei ist abgeschnitten oder beschädigt (%1)</translation>
    </message>
    <message>
        <source>it ends before its last pixel</source>
        <translation>die Datei endet vor dem letzten Pixel</translation>
    </message>
    <message>
        <source>The file has %1 pages or frames. The first was used.</source>
        <translation>Die Datei hat %1 Seiten oder Einzelbilder. Nur das erste Bild wurde verwendet.</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is not an image in any known format</source>
        <translation>es ist kein Bild in einem bekannten Format</translation>
    </message>
    <message>
        <source>&apos;%1&apos;: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: %2.</source>
        <translation>„%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>the image is too large at %1 x %2 pixels, since %3 is limited to %4 a side</source>
        <translation>das Bild ist mit %1 x %2 Pixeln zu groß, da %3 auf %4 je Seite begrenzt ist</translation>
    </message>
    <message>
        <source>Float samples were clamped to 0..1 and reduced to %1 bits.</source>
        <translation>Gleitkommawerte wurden auf 0..1 begrenzt und auf %1 Bit reduziert.</translation>
    </message>
    <message>
        <source>16-bit samples were reduced to %1 bits.</source>
        <translation>16-Bit-Werte wurden auf %1 Bit reduziert.</translation>
    </message>
    <message>
        <source>Linear light was encoded with the sRGB curve.</source>
        <translation>Lineares Licht wurde mit der sRGB-Kurve kodiert.</translation>
    </message>
    <message>
        <source>Each pixel was stored as black or white.</source>
        <translation>Jedes Pixel wurde als Schwarz oder Weiß gespeichert.</translation>
    </message>
    <message>
        <source>Colours were reduced to grey.</source>
        <translation>Die Farben wurden auf Grau reduziert.</translation>
    </message>
    <message>
        <source>it has no suffix to name the format. Use one of %1</source>
        <translation>es fehlt eine Endung, die das Format angibt. Möglich sind %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a format that can be written. Use one of %2</source>
        <translation>„%1“ ist kein Format, das geschrieben werden kann. Möglich sind %2</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the folder &apos;%1&apos; does not exist</source>
        <translation>der Ordner „%1“ existiert nicht</translation>
    </message>
    <message>
        <source>the folder &apos;%1&apos; is not writable (%2)</source>
        <translation>der Ordner „%1“ ist nicht beschreibbar (%2)</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: %2.</source>
        <translation>„%1“ kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>its palette is missing</source>
        <translation>die Palette fehlt</translation>
    </message>
    <message>
        <source>its strips or tiles are too large to decode</source>
        <translation>die Streifen oder Kacheln sind zu groß zum Dekodieren</translation>
    </message>
    <message>
        <source>CMYK was converted to sRGB through a general profile, as the file has none.</source>
        <translation>CMYK wurde mit einem allgemeinen Profil in sRGB umgewandelt, da die Datei keines hat.</translation>
    </message>
    <message>
        <source>CMYK was converted to sRGB through the file&apos;s profile.</source>
        <translation>CMYK wurde mit dem Profil der Datei in sRGB umgewandelt.</translation>
    </message>
    <message>
        <source>Lab was converted to sRGB.</source>
        <translation>Lab wurde in sRGB umgewandelt.</translation>
    </message>
    <message>
        <source>XYZ was converted to linear sRGB.</source>
        <translation>XYZ wurde in lineares sRGB umgewandelt.</translation>
    </message>
    <message>
        <source>Samples of type &apos;%1&apos; were converted to 32-bit float.</source>
        <translation>Werte vom Typ „%1“ wurden in 32-Bit-Gleitkomma umgewandelt.</translation>
    </message>
    <message>
        <source>The file was read despite a flaw (%1).</source>
        <translation>Die Datei wurde trotz eines Mangels gelesen (%1).</translation>
    </message>
    <message>
        <source>libwebp is not the version that Lampwork was built with</source>
        <translation>libwebp hat nicht die Version, mit der Lampwork gebaut wurde</translation>
    </message>
    <message>
        <source>the image has too much detail for WebP at this quality</source>
        <translation>das Bild hat für WebP bei dieser Qualität zu viele Details</translation>
    </message>
    <message>
        <source>Tuning was cancelled, and nothing has changed.</source>
        <translation>Das Tuning wurde abgebrochen, und nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The result differs from run to run, so no candidate can be checked. The kernel may have a race, or read memory that it never wrote.</source>
        <translation>Das Ergebnis ändert sich von Lauf zu Lauf, daher lässt sich kein Kandidat prüfen. Der Kernel hat vielleicht ein Data Race oder liest Speicher, den er nie geschrieben hat.</translation>
    </message>
    <message>
        <source>The result differs.</source>
        <translation>Das Ergebnis weicht ab.</translation>
    </message>
    <message>
        <source>There is nothing to tune: the kernel fixes its group or can observe it, and has no @tune constant.</source>
        <translation>Es gibt nichts zu tunen: Der Kernel legt seine Gruppe fest oder kann sie beobachten, und er hat keine @tune-Konstante.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Übersprungen. %1</translation>
    </message>
    <message>
        <source>%1x</source>
        <translation>%1x</translation>
    </message>
    <message>
        <source>%1 did not keep its lead when it was timed again, so the kernel runs as written.</source>
        <translation>%1 hat den Vorsprung bei erneuter Messung nicht gehalten, daher läuft der Kernel wie geschrieben.</translation>
    </message>
    <message>
        <source>No candidate was clearly quicker, so the kernel runs as written.</source>
        <translation>Kein Kandidat war deutlich schneller, daher läuft der Kernel wie geschrieben.</translation>
    </message>
    <message>
        <source>Remembered for this device: %1, which takes %2 ms in place of %3 and gives the same picture.</source>
        <translation>Für dieses Gerät gemerkt: %1. Das braucht %2 ms statt %3 und ergibt dasselbe Bild.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. &apos;lampwork apply&apos; works without one.</source>
        <translation>Es gibt keine Anzeige, auf der sich ein Fenster öffnen ließe. „lampwork apply“ kommt ohne aus.</translation>
    </message>
    <message>
        <source>Lampwork</source>
        <translation>Lampwork</translation>
    </message>
    <message>
        <source>Images (*.%1)</source>
        <translation>Bilder (*.%1)</translation>
    </message>
    <message>
        <source>Opening %1...</source>
        <translation>%1 wird geöffnet...</translation>
    </message>
    <message>
        <source>Cannot read the journal %1: %2.</source>
        <translation>Das Journal %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>The journal %1 is from a newer Lampwork, and is kept for that.</source>
        <translation>Das Journal %1 stammt von einem neueren Lampwork und bleibt für dieses erhalten.</translation>
    </message>
    <message>
        <source>Cannot reserve %1 of memory: %2</source>
        <translation>%1 Arbeitsspeicher können nicht reserviert werden: %2</translation>
    </message>
    <message>
        <source>Cannot reserve %1 on disk in %2: %3. TMPDIR can name another folder</source>
        <translation>%1 können auf dem Datenträger in %2 nicht reserviert werden: %3. TMPDIR kann einen anderen Ordner angeben</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>A group of %1x%2 has %3 work-items, and %4. Use a smaller one, such as &apos;// @group 16 16&apos;.</source>
        <translation>Eine Gruppe von %1x%2 hat %3 Work-Items, aber %4. Verwenden Sie eine kleinere, etwa „// @group 16 16“.</translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs %2 of local memory, and %3. Use a smaller tile or a narrower type.</source>
        <translation>„%1“ braucht %2 lokalen Speicher, aber %3. Verwenden Sie eine kleinere Kachel oder einen schmaleren Typ.</translation>
    </message>
    <message>
        <source>%1 allows %2</source>
        <translation>%1 erlaubt nur %2</translation>
    </message>
    <message>
        <source>many devices allow only %1</source>
        <translation>viele Geräte erlauben nur %1</translation>
    </message>
    <message>
        <source>the barrier in &apos;%1&apos;</source>
        <translation>die Barriere in „%1“</translation>
    </message>
    <message>
        <source>this barrier</source>
        <translation>diese Barriere</translation>
    </message>
    <message>
        <source>without whole groups, those past the image&apos;s edge do not run. Add a line such as &apos;// @group 16 16&apos;.</source>
        <translation>Ohne ganze Gruppen laufen die jenseits des Bildrands nicht. Fügen Sie eine Zeile wie „// @group 16 16“ hinzu.</translation>
    </message>
    <message>
        <source>the &apos;%1&apos; on line %2 depends on the work-item. Let all go on, and put only the reads and writes under its condition.</source>
        <translation>Das „%1“ in Zeile %2 hängt vom Work-Item ab. Lassen Sie alle weiterlaufen, und stellen Sie nur die Lese- und Schreibzugriffe unter die Bedingung.</translation>
    </message>
    <message>
        <source>the turns of the loop on line %1 depend on the work-item. Give all the same number of turns, and test inside the loop.</source>
        <translation>Die Durchläufe der Schleife in Zeile %1 hängen vom Work-Item ab. Geben Sie allen gleich viele Durchläufe, und prüfen Sie innerhalb der Schleife.</translation>
    </message>
    <message>
        <source>the condition on line %1 depends on the work-item. Move the barrier out of it.</source>
        <translation>Die Bedingung in Zeile %1 hängt vom Work-Item ab. Ziehen Sie die Barriere aus ihr heraus.</translation>
    </message>
    <message>
        <source>Not all of a group may reach %1, which hangs or crashes some devices: %2</source>
        <translation>Möglicherweise erreichen nicht alle Work-Items einer Gruppe %1, wodurch manche Geräte hängen oder abstürzen: %2</translation>
    </message>
    <message>
        <source>Use local memory and barriers</source>
        <translation>Verwenden Sie lokalen Speicher und Barrieren</translation>
    </message>
    <message>
        <source>Use atomic_add and its like on a volatile int or uint</source>
        <translation>Verwenden Sie atomic_add und Verwandte auf einem volatile int oder uint</translation>
    </message>
    <message>
        <source>Use float</source>
        <translation>Verwenden Sie float</translation>
    </message>
    <message>
        <source>Use float, with vload_half and vstore_half</source>
        <translation>Verwenden Sie float, mit vload_half und vstore_half</translation>
    </message>
    <message>
        <source>Use the 32-bit functions that start with atomic_</source>
        <translation>Verwenden Sie die 32-Bit-Funktionen, die mit atomic_ beginnen</translation>
    </message>
    <message>
        <source>Write it out in plain C</source>
        <translation>Schreiben Sie es in einfachem C aus</translation>
    </message>
    <message>
        <source>Use barrier</source>
        <translation>Verwenden Sie barrier</translation>
    </message>
    <message>
        <source>Work it out from the ids and sizes of each dimension</source>
        <translation>Berechnen Sie es aus den IDs und Größen der einzelnen Dimensionen</translation>
    </message>
    <message>
        <source>Use get_local_size</source>
        <translation>Verwenden Sie get_local_size</translation>
    </message>
    <message>
        <source>Use popcount(~x &amp; (x - 1))</source>
        <translation>Verwenden Sie popcount(~x &amp; (x - 1))</translation>
    </message>
    <message>
        <source>Give each pointer its address space</source>
        <translation>Geben Sie jedem Zeiger seinen Adressraum</translation>
    </message>
    <message>
        <source>Read one image and write another</source>
        <translation>Lesen Sie ein Bild und schreiben Sie ein anderes</translation>
    </message>
    <message>
        <source>Use passes that share a buffer</source>
        <translation>Verwenden Sie Passes, die sich einen Puffer teilen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs an extension that is not declared, and that some devices lack. %2, or add &apos;#pragma OPENCL EXTENSION %3 : enable&apos;.</source>
        <translation>„%1“ braucht eine Erweiterung, die nicht deklariert ist und manchen Geräten fehlt. %2, oder fügen Sie „#pragma OPENCL EXTENSION %3 : enable“ hinzu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is from OpenCL 2.0. Many devices have only 1.2, which is what kernels are built as. %2.</source>
        <translation>„%1“ stammt aus OpenCL 2.0. Viele Geräte haben nur 1.2, und dafür werden Kernel gebaut. %2.</translation>
    </message>
    <message>
        <source>A __global variable outside a function is from OpenCL 2.0. Make &apos;%1&apos; __constant, or an argument.</source>
        <translation>Eine __global-Variable außerhalb einer Funktion stammt aus OpenCL 2.0. Machen Sie „%1“ zu __constant oder zu einem Argument.</translation>
    </message>
    <message>
        <source>CUDA has no out-of-order queue. Use the schedule &apos;queues&apos;, or the OpenCL backend.</source>
        <translation>CUDA hat keine Out-of-order-Queue. Verwenden Sie den Ablauf „queues“ oder das OpenCL-Backend.</translation>
    </message>
    <message>
        <source>CUDA reports: %1 (%2).</source>
        <translation>CUDA meldet: %1 (%2).</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed (libcuda.so.1 was not found).</source>
        <translation>Es ist kein NVIDIA-Treiber installiert (libcuda.so.1 wurde nicht gefunden).</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old, or only a stub: it lacks %1.</source>
        <translation>Der NVIDIA-Treiber ist zu alt oder nur ein Stub: Ihm fehlt %1.</translation>
    </message>
    <message>
        <source>The NVIDIA driver found no card.</source>
        <translation>Der NVIDIA-Treiber hat keine Karte gefunden.</translation>
    </message>
    <message>
        <source>NVRTC failed with %1.</source>
        <translation>NVRTC schlug mit %1 fehl.</translation>
    </message>
    <message>
        <source>CUDA&apos;s run-time compiler (libnvrtc) is not installed.</source>
        <translation>Der Laufzeit-Compiler von CUDA (libnvrtc) ist nicht installiert.</translation>
    </message>
    <message>
        <source>NVRTC %1 needs a newer NVIDIA driver than this one.</source>
        <translation>NVRTC %1 braucht einen neueren NVIDIA-Treiber als diesen.</translation>
    </message>
    <message>
        <source>NVRTC %1 no longer supports this card (sm_%2).</source>
        <translation>NVRTC %1 unterstützt diese Karte (sm_%2) nicht mehr.</translation>
    </message>
    <message>
        <source>The checked run cannot compile kernels: %1</source>
        <translation>Der Prüflauf kann keine Kernel kompilieren: %1</translation>
    </message>
    <message>
        <source>The later filters were not checked.</source>
        <translation>Die späteren Filter wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>Keine Befunde.</translation>
    </message>
    <message>
        <source>Findings: %1.</source>
        <translation>Befunde: %1.</translation>
    </message>
    <message>
        <source>%1 of block %2</source>
        <translation>%1 von Block %2</translation>
    </message>
    <message>
        <source>%1 at pixel (%2, %3)</source>
        <translation>%1 bei Pixel (%2, %3)</translation>
    </message>
    <message>
        <source>The image was %1.</source>
        <translation>Das Bild war %1 groß.</translation>
    </message>
    <message>
        <source>Thread %1, image %2.</source>
        <translation>Thread %1, Bild %2.</translation>
    </message>
    <message>
        <source>Work-item %1, image %2.</source>
        <translation>Work-Item %1, Bild %2.</translation>
    </message>
    <message>
        <source>Threads %1 and %2, image %3.</source>
        <translation>Threads %1 und %2, Bild %3.</translation>
    </message>
    <message>
        <source>Work-items %1 and %2, image %3.</source>
        <translation>Work-Items %1 und %2, Bild %3.</translation>
    </message>
    <message>
        <source>Out-of-bounds read of %1 at index %2; the valid range is 0 to %3.</source>
        <translation>Lesezugriff außerhalb der Grenzen auf %1 bei Index %2; gültig ist 0 bis %3.</translation>
    </message>
    <message>
        <source>Out-of-bounds write to %1 at index %2; the valid range is 0 to %3.</source>
        <translation>Schreibzugriff außerhalb der Grenzen auf %1 bei Index %2; gültig ist 0 bis %3.</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>ein Array</translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds read of %n byte(s) of %1 memory.</source>
        <translation>
            <numerusform>Lesezugriff außerhalb der Grenzen auf %n Byte im %1-Speicher.</numerusform>
            <numerusform>Lesezugriff außerhalb der Grenzen auf %n Bytes im %1-Speicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds write of %n byte(s) to %1 memory.</source>
        <translation>
            <numerusform>Schreibzugriff außerhalb der Grenzen auf %n Byte im %1-Speicher.</numerusform>
            <numerusform>Schreibzugriff außerhalb der Grenzen auf %n Bytes im %1-Speicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds read of %n byte(s) of %1 memory, through &apos;%2&apos;.</source>
        <translation>
            <numerusform>Lesezugriff außerhalb der Grenzen auf %n Byte im %1-Speicher, über „%2“.</numerusform>
            <numerusform>Lesezugriff außerhalb der Grenzen auf %n Bytes im %1-Speicher, über „%2“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-of-bounds write of %n byte(s) to %1 memory, through &apos;%2&apos;.</source>
        <translation>
            <numerusform>Schreibzugriff außerhalb der Grenzen auf %n Byte im %1-Speicher, über „%2“.</numerusform>
            <numerusform>Schreibzugriff außerhalb der Grenzen auf %n Bytes im %1-Speicher, über „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other access is at %1:%2.</source>
        <translation>Der andere Zugriff steht bei %1:%2.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Die Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>This holds for the values and the inputs tried, at %1x%2.</source>
        <translation>Das gilt für die probierten Werte und Eingaben, bei %1x%2.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>The measured reach is %1, much of the image.</source>
        <translation>Die gemessene Reichweite ist %1, ein großer Teil des Bildes.</translation>
    </message>
    <message>
        <source>The measured reach is %1. To permit tiles, add the line &apos;%2&apos;.</source>
        <translation>Die gemessene Reichweite ist %1. Um Kacheln zu erlauben, fügen Sie die Zeile „%2“ hinzu.</translation>
    </message>
    <message>
        <source>The measured reach is %1, within the declared %2.</source>
        <translation>Die gemessene Reichweite ist %1 und liegt innerhalb der deklarierten %2.</translation>
    </message>
    <message>
        <source>Write &apos;%1&apos;.</source>
        <translation>Schreiben Sie „%1“.</translation>
    </message>
    <message>
        <source>Raise it, or leave it out.</source>
        <translation>Erhöhen Sie sie, oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>The result has a size of its own.</source>
        <translation>Das Ergebnis hat eine eigene Größe.</translation>
    </message>
    <message>
        <source>Through its buffers, any pixel may depend on all others.</source>
        <translation>Über die Puffer kann jedes Pixel von allen anderen abhängen.</translation>
    </message>
    <message>
        <source>The reach was not measured. %1</source>
        <translation>Die Reichweite wurde nicht gemessen. %1</translation>
    </message>
    <message>
        <source>A checked run needs Oclgrind, and &apos;oclgrind&apos; is not on the PATH. Install it with &apos;sudo apt-get install oclgrind&apos;, or from https://github.com/jrprice/Oclgrind.</source>
        <translation>Ein Prüflauf braucht Oclgrind, aber „oclgrind“ ist nicht im PATH. Installieren Sie es mit „sudo apt-get install oclgrind“ oder von https://github.com/jrprice/Oclgrind.</translation>
    </message>
    <message>
        <source>The checked run did not finish.</source>
        <translation>Der Prüflauf wurde nicht fertig.</translation>
    </message>
    <message>
        <source>The checked run did not finish. For a loop that is merely long, allow more time with &apos;lampwork debug --timeout&apos;.</source>
        <translation>Der Prüflauf wurde nicht fertig. Ist eine Schleife bloß lang, geben Sie mit „lampwork debug --timeout“ mehr Zeit.</translation>
    </message>
    <message>
        <source>%1 Oclgrind covered %2.</source>
        <translation>%1 Mit Oclgrind geprüft: %2.</translation>
    </message>
    <message>
        <source>the first and the last group of the %1 image</source>
        <translation>die erste und die letzte Gruppe des %1-Bildes</translation>
    </message>
    <message>
        <source>the first and the last group of the %1 image, for bounds and barriers</source>
        <translation>die erste und die letzte Gruppe des %1-Bildes, auf Grenzen und Barrieren</translation>
    </message>
    <message>
        <source>every work-item of the %1 image</source>
        <translation>jedes Work-Item des %1-Bildes</translation>
    </message>
    <message>
        <source>every work-item of a %1 copy, with its edges and corners</source>
        <translation>jedes Work-Item einer %1-Kopie mit den Rändern und Ecken</translation>
    </message>
    <message>
        <source>, but not for uninitialised reads</source>
        <translation>, aber nicht auf uninitialisierte Lesezugriffe</translation>
    </message>
    <message>
        <source>, and with lengths cut to a pixel</source>
        <translation>, mit auf ein Pixel gekürzten Längen</translation>
    </message>
    <message>
        <source>a part of %1</source>
        <translation>%1 (nur zum Teil)</translation>
    </message>
    <message>
        <source>Oclgrind did not finish a %1 image in time. Either a loop never ends, or the filter is too heavy: lower its values, or allow more with &apos;lampwork debug --timeout&apos;.</source>
        <translation>Oclgrind wurde mit einem %1-Bild nicht rechtzeitig fertig. Entweder endet eine Schleife nie, oder der Filter ist zu aufwendig: Senken Sie seine Werte, oder geben Sie mit „lampwork debug --timeout“ mehr Zeit.</translation>
    </message>
    <message>
        <source>This loop may never end: it had made over %1 turns when the time ran out.</source>
        <translation>Diese Schleife endet vielleicht nie: Sie hatte über %1 Durchläufe gemacht, als die Zeit ablief.</translation>
    </message>
    <message>
        <source>An uninitialised value decides a branch.</source>
        <translation>Ein uninitialisierter Wert entscheidet über eine Verzweigung.</translation>
    </message>
    <message>
        <source>An uninitialised value is stored.</source>
        <translation>Ein uninitialisierter Wert wird gespeichert.</translation>
    </message>
    <message>
        <source>An uninitialised value is used as an index.</source>
        <translation>Ein uninitialisierter Wert dient als Index.</translation>
    </message>
    <message>
        <source>Oclgrind reports: %1.</source>
        <translation>Oclgrind meldet: %1.</translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation>%1-Speicher</translation>
    </message>
    <message>
        <source>index %1</source>
        <translation>Index %1</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>Data race on %1 at %2: one work-item reads what another writes.</source>
        <translation>Data Race auf %1 bei %2: Ein Work-Item liest, was ein anderes schreibt.</translation>
    </message>
    <message>
        <source>Data race on %1 at %2: two work-items write it.</source>
        <translation>Data Race auf %1 bei %2: Zwei Work-Items schreiben dorthin.</translation>
    </message>
    <message>
        <source>Divergent barrier: only %3 of the %4 work-items of group (%1, %2) reach it.</source>
        <translation>Divergente Barriere: Nur %3 der %4 Work-Items der Gruppe (%1, %2) erreichen sie.</translation>
    </message>
    <message>
        <source>Divergent barrier: the work-items of a group wait at different ones.</source>
        <translation>Divergente Barriere: Die Work-Items einer Gruppe warten an verschiedenen Barrieren.</translation>
    </message>
    <message>
        <source>A checked run of a .cu file needs compute-sanitizer, which is neither on the PATH nor under CUDA_HOME or /usr/local/cuda. It comes with the CUDA toolkit, from https://developer.nvidia.com/cuda-downloads.</source>
        <translation>Ein Prüflauf einer .cu-Datei braucht compute-sanitizer, der weder im PATH noch unter CUDA_HOME oder /usr/local/cuda liegt. Er gehört zum CUDA-Toolkit von https://developer.nvidia.com/cuda-downloads.</translation>
    </message>
    <message>
        <source>The other tools run once memcheck passes.</source>
        <translation>Die anderen Werkzeuge laufen, sobald memcheck bestanden ist.</translation>
    </message>
    <message>
        <source>The time ran out for %1.</source>
        <translation>Die Zeit für %1 ist abgelaufen.</translation>
    </message>
    <message>
        <source>A .cu file is checked on an NVIDIA GPU, and there is none: %1 Install the driver from https://www.nvidia.com/drivers, or use a machine that has such a GPU.</source>
        <translation>Eine .cu-Datei wird auf einer NVIDIA-GPU geprüft, aber es gibt keine: %1 Installieren Sie den Treiber von https://www.nvidia.com/drivers, oder verwenden Sie einen Rechner mit einer solchen GPU.</translation>
    </message>
    <message>
        <source>compute-sanitizer did not finish in time. Either a loop never ends, or the kernel is too heavy: lower its values, or allow more with &apos;lampwork debug --timeout&apos;.</source>
        <translation>compute-sanitizer wurde nicht rechtzeitig fertig. Entweder endet eine Schleife nie, oder der Kernel ist zu aufwendig: Senken Sie seine Werte, oder geben Sie mit „lampwork debug --timeout“ mehr Zeit.</translation>
    </message>
    <message>
        <source>compute-sanitizer could not check the kernel.</source>
        <translation>compute-sanitizer konnte den Kernel nicht prüfen.</translation>
    </message>
    <message>
        <source>It cannot attach to the GPU on some hosts, such as those under gVisor.</source>
        <translation>Auf manchen Hosts, etwa unter gVisor, kann er sich nicht mit der GPU verbinden.</translation>
    </message>
    <message>
        <source>%1 on the %2 image</source>
        <translation>%1 auf dem %2-Bild</translation>
    </message>
    <message>
        <source>%1 on a %2 copy</source>
        <translation>%1 auf einer %2-Kopie</translation>
    </message>
    <message>
        <source>compute-sanitizer ran %1.</source>
        <translation>compute-sanitizer hat ausgeführt: %1.</translation>
    </message>
    <message>
        <source>It does not check for races in global memory, for unset variables or shared memory, or for an index that stays within a block&apos;s shared memory or a thread&apos;s own.</source>
        <translation>Nicht geprüft werden Data Races im globalen Speicher, uninitialisierte Variablen oder uninitialisiertes Shared Memory sowie Indizes, die im Shared Memory eines Blocks oder im eigenen Speicher eines Threads bleiben.</translation>
    </message>
    <message>
        <source>Data race on %1: two threads write it.</source>
        <translation>Data Race auf %1: Zwei Threads schreiben dorthin.</translation>
    </message>
    <message>
        <source>Data race on %1: one thread reads what another writes.</source>
        <translation>Data Race auf %1: Ein Thread liest, was ein anderer schreibt.</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>Uninitialised read of &apos;%1&apos; at index %2.</source>
        <translation>Uninitialisierter Lesezugriff auf „%1“ bei Index %2.</translation>
    </message>
    <message>
        <source>Uninitialised memory is read.</source>
        <translation>Uninitialisierter Speicher wird gelesen.</translation>
    </message>
    <message>
        <source>Divergent barrier: not all the threads that it waits for reach it.</source>
        <translation>Divergente Barriere: Nicht alle Threads, auf die sie wartet, erreichen sie.</translation>
    </message>
    <message>
        <source>compute-sanitizer reports: %1</source>
        <translation>compute-sanitizer meldet: %1</translation>
    </message>
    <message>
        <source>Misaligned access of %1 bytes, at byte %2 of &apos;%3&apos;.</source>
        <translation>Nicht ausgerichteter Zugriff auf %1 Bytes, bei Byte %2 von „%3“.</translation>
    </message>
    <message>
        <source>Misaligned access of %1 bytes of %2 memory.</source>
        <translation>Nicht ausgerichteter Zugriff auf %1 Bytes im %2-Speicher.</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <translation>Er meldet: %1</translation>
    </message>
    <message>
        <source>Its log ends without a summary.</source>
        <translation>Sein Protokoll endet ohne Zusammenfassung.</translation>
    </message>
    <message>
        <source>Its summary counts errors.</source>
        <translation>Seine Zusammenfassung zählt Fehler.</translation>
    </message>
    <message>
        <source>Cannot make room for the log of a checked run.</source>
        <translation>Für das Protokoll eines Prüflaufs lässt sich kein Platz schaffen.</translation>
    </message>
    <message>
        <source>This copy of Lampwork was built without the CUDA headers.</source>
        <translation>Dieses Lampwork wurde ohne die CUDA-Header gebaut.</translation>
    </message>
    <message>
        <source>Unknown device &apos;%1&apos;.</source>
        <translation>Unbekanntes Gerät „%1“.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Vorhanden sind: %1.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Das Bild</translation>
    </message>
    <message>
        <source>%1 was stopped. Rebuild runs it again.</source>
        <translation>%1 wurde angehalten. „Neu bauen“ startet erneut.</translation>
    </message>
    <message>
        <source>This device is no GPU, so frames are copied into the viewport.</source>
        <translation>Dieses Gerät ist keine GPU, daher werden die Frames in die Ansicht kopiert.</translation>
    </message>
    <message>
        <source>Protection runs this kernel in a process of its own, with which OpenCL cannot share memory. Switch Protection off to use CL-GL.</source>
        <translation>Der Schutz führt diesen Kernel in einem eigenen Prozess aus, mit dem OpenCL keinen Speicher teilen kann. Schalten Sie den Schutz aus, um CL-GL zu verwenden.</translation>
    </message>
    <message>
        <source>The device and the window&apos;s GL cannot share a texture: %1</source>
        <translation>Das Gerät und das GL des Fensters können keine Textur teilen: %1</translation>
    </message>
    <message>
        <source>Kernels run in a process of their own, and frames stay on the GPU.</source>
        <translation>Kernel laufen in einem eigenen Prozess, und die Frames bleiben auf der GPU.</translation>
    </message>
    <message>
        <source>Unedited presets run in the window&apos;s process, and frames stay on the GPU.</source>
        <translation>Unveränderte Presets laufen im Prozess des Fensters, und die Frames bleiben auf der GPU.</translation>
    </message>
    <message>
        <source>Protection is off: kernels run in the window&apos;s process, and frames stay on the GPU.</source>
        <translation>Der Schutz ist aus: Kernel laufen im Prozess des Fensters, und die Frames bleiben auf der GPU.</translation>
    </message>
    <message>
        <source>%1 is not run until you change it or choose Rebuild. Last time: %2</source>
        <translation>%1 läuft erst wieder, wenn Sie etwas daran ändern oder „Neu bauen“ wählen. Beim letzten Mal: %2</translation>
    </message>
    <message>
        <source>A table may hold at most 256 MB.</source>
        <translation>Eine Tabelle darf höchstens 256 MB enthalten.</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n value(s) here, but was given %2.</source>
        <translation>
            <numerusform>„%1“ erwartet hier %n Wert, erhielt aber %2.</numerusform>
            <numerusform>„%1“ erwartet hier %n Werte, erhielt aber %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run needs more than the %1 of device memory that it may use.</source>
        <translation>Der Lauf braucht mehr als die %1 Gerätespeicher, die er verwenden darf.</translation>
    </message>
    <message>
        <source>At most two gigapixels can run in one piece.</source>
        <translation>Höchstens zwei Gigapixel können in einem Stück laufen.</translation>
    </message>
    <message>
        <source>The machine is out of memory.</source>
        <translation>Der Arbeitsspeicher des Rechners ist erschöpft.</translation>
    </message>
    <message>
        <source>This image runs in tiles, and only one that fits the device can be timed pass by pass.</source>
        <translation>Dieses Bild läuft in Kacheln. Pass für Pass lässt sich nur eines messen, das auf das Gerät passt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is to have %2 rows, which is more than its @count.</source>
        <translation>„%1“ soll %2 Zeilen haben, mehr als sein @count.</translation>
    </message>
    <message>
        <source>To run it in tiles, say how many pixels from its own a work-item reads: add &apos;// @reach N&apos;, or give --reach N.</source>
        <translation>Für Kacheln geben Sie an, wie viele Pixel weit ein Work-Item um sein eigenes liest: mit „// @reach N“ oder --reach N.</translation>
    </message>
    <message>
        <source>Its work-items do not lie over the whole image. To run it in tiles, give each pixel or row its own: change or remove @items.</source>
        <translation>Die Work-Items verteilen sich nicht über das ganze Bild. Für Kacheln geben Sie jedem Pixel oder jeder Zeile ein eigenes: Ändern oder entfernen Sie @items.</translation>
    </message>
    <message>
        <source>To run it in tiles, make &apos;%1&apos; a pointer among the kernel&apos;s arguments.</source>
        <translation>Für Kacheln machen Sie „%1“ zu einem Zeiger unter den Argumenten des Kernels.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not cut into tiles, since its size is not the input&apos;s.</source>
        <translation>„%1“ wird nicht in Kacheln zerlegt, da es nicht die Größe der Eingabe hat.</translation>
    </message>
    <message>
        <source>This kernel&apos;s tiles are whole rows, which are too long for &apos;%1&apos;. Make it a pointer, or let the kernel use only image2d_t, within its reach.</source>
        <translation>Die Kacheln dieses Kernels sind ganze Zeilen, die für „%1“ zu lang sind. Machen Sie es zu einem Zeiger, oder lassen Sie den Kernel nur image2d_t verwenden, innerhalb seiner Reichweite.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the size %2 written into its code, and the image is %3. Change those constants, or make them the arguments &apos;int width, int height&apos;.</source>
        <translation>Im Code von „%1“ steht fest die Größe %2, das Bild hat aber %3. Ändern Sie diese Konstanten, oder machen Sie sie zu den Argumenten „int width, int height“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses one length for both sides of the image, or swaps them, so it needs a square one. This one is %2.</source>
        <translation>„%1“ verwendet eine Länge für beide Bildseiten oder vertauscht sie und braucht daher ein quadratisches Bild. Dieses hat %2.</translation>
    </message>
    <message>
        <source>The image &apos;%1&apos; is %2 and the input is %3. They must be of one size, unless the kernel takes &apos;%1_width&apos; and &apos;%1_height&apos;.</source>
        <translation>Das Bild „%1“ hat %2, die Eingabe %3. Sie müssen gleich groß sein, außer der Kernel nimmt „%1_width“ und „%1_height“ entgegen.</translation>
    </message>
    <message>
        <source>This image needs more work-items in one dimension than an &apos;int&apos; counts. Take the column from one dimension and the row from another.</source>
        <translation>Dieses Bild braucht in einer Dimension mehr Work-Items, als ein „int“ zählen kann. Nehmen Sie die Spalte aus einer Dimension und die Zeile aus einer anderen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stops at a constant, after %2 work-items, and this image needs %3. Change that constant, or make it an argument &apos;int count&apos;.</source>
        <translation>„%1“ hört an einer Konstanten auf, nach %2 Work-Items, dieses Bild braucht aber %3. Ändern Sie die Konstante, oder machen Sie sie zu einem Argument „int count“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was given more numbers than it holds.</source>
        <translation>„%1“ hat mehr Zahlen erhalten, als es fasst.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be %2, which does not fit a &apos;%3&apos;.</source>
        <translation>„%1“ wäre %2, was nicht in ein „%3“ passt.</translation>
    </message>
    <message>
        <source>A native kernel can be watched only on an image that fits the device.</source>
        <translation>Ein nativer Kernel lässt sich nur auf einem Bild beobachten, das auf das Gerät passt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2, so some of the image&apos;s depth is lost.</source>
        <translation>„%1“ enthält %2, daher geht ein Teil der Farbtiefe verloren.</translation>
    </message>
    <message>
        <source>In an image of this size its index overflows an &apos;int&apos;. Work it out as a &apos;size_t&apos;, as in &apos;(size_t)y * width + x&apos;.</source>
        <translation>Bei einem Bild dieser Größe läuft der Index in einem „int“ über. Berechnen Sie ihn als „size_t“, etwa „(size_t)y * width + x“.</translation>
    </message>
    <message>
        <source>Where &apos;%1&apos; is read does not follow from a work-item&apos;s place, so no reach holds for it. To run it in tiles, read near the pixel that is written.</source>
        <translation>Wo „%1“ gelesen wird, folgt nicht aus der Position eines Work-Items, daher gilt dafür keine Reichweite. Für Kacheln lesen Sie nahe dem Pixel, das geschrieben wird.</translation>
    </message>
    <message>
        <source>A work-item reads rows of &apos;%1&apos; that others write. To run it in tiles, read one image and write another.</source>
        <translation>Ein Work-Item liest Zeilen von „%1“, die andere schreiben. Für Kacheln lesen Sie ein Bild und schreiben ein anderes.</translation>
    </message>
    <message>
        <source>A work-item may write &apos;%1&apos; away from its own place. To run it in tiles, let each write its own pixel, and read from within its reach.</source>
        <translation>Ein Work-Item schreibt „%1“ möglicherweise abseits seiner Position. Für Kacheln lassen Sie jedes sein eigenes Pixel schreiben und innerhalb seiner Reichweite lesen.</translation>
    </message>
    <message>
        <source>It is not clear where &apos;%1&apos; reads and writes. To run it in tiles, index its images in plain functions, or write it as a pixel filter.</source>
        <translation>Es ist unklar, wo „%1“ liest und schreibt. Für Kacheln indizieren Sie die Bilder in einfachen Funktionen, oder schreiben Sie einen Pixelfilter.</translation>
    </message>
    <message>
        <source>With these values the pass &apos;%1&apos; does not run, so it has no pixels to read.</source>
        <translation>Mit diesen Werten läuft der Pass „%1“ nicht und hat daher keine Pixel zum Lesen.</translation>
    </message>
    <message>
        <source>With these values no pass that makes pixels runs.</source>
        <translation>Mit diesen Werten läuft kein Pass, der Pixel erzeugt.</translation>
    </message>
    <message>
        <source>The result would be %1x%2. The limit is 16 gigapixels, with sides under ten million.</source>
        <translation>Das Ergebnis hätte %1x%2. Die Grenze liegt bei 16 Gigapixeln, mit Seiten unter zehn Millionen.</translation>
    </message>
    <message>
        <source>To run it in tiles, say how far from p it reads: add &apos;// @reach N&apos;, or give --reach N.</source>
        <translation>Für Kacheln geben Sie an, wie weit von p entfernt gelesen wird: mit „// @reach N“ oder --reach N.</translation>
    </message>
    <message>
        <source>To run it in tiles, use p in place of get_global_id, get_group_id and the launch&apos;s size.</source>
        <translation>Für Kacheln verwenden Sie p statt get_global_id, get_group_id und der Größe des Kernel-Aufrufs.</translation>
    </message>
    <message>
        <source>To run it in tiles, say where the result&apos;s pixels come from: add &apos;// @from X, Y&apos;.</source>
        <translation>Für Kacheln geben Sie an, woher die Pixel des Ergebnisses stammen: mit „// @from X, Y“.</translation>
    </message>
    <message>
        <source>A result of another size runs in tiles only with &apos;@edge repeat&apos; or &apos;@edge zero&apos;.</source>
        <translation>Ein Ergebnis anderer Größe läuft nur mit „@edge repeat“ oder „@edge zero“ in Kacheln.</translation>
    </message>
    <message>
        <source>A pass that may write anywhere cannot run in tiles. Return its pixel, or give it @pixels.</source>
        <translation>Ein Pass, der überallhin schreiben darf, kann nicht in Kacheln laufen. Geben Sie sein Pixel zurück, oder geben Sie ihm @pixels.</translation>
    </message>
    <message>
        <source>A pass that repeats cannot run in tiles.</source>
        <translation>Ein Pass, der sich wiederholt, kann nicht in Kacheln laufen.</translation>
    </message>
    <message>
        <source>To run it in tiles, fill buffers in a pass that makes no pixels, and mark them const in &apos;%1&apos;.</source>
        <translation>Für Kacheln füllen Sie Puffer in einem Pass, der keine Pixel erzeugt, und markieren sie in „%1“ als const.</translation>
    </message>
    <message>
        <source>A pass over @items that reads a picture cannot run in tiles.</source>
        <translation>Ein Pass über @items, der ein Bild liest, kann nicht in Kacheln laufen.</translation>
    </message>
    <message>
        <source>A filter that changes the size and fills a buffer from pixels cannot run in tiles.</source>
        <translation>Ein Filter, der die Größe ändert und einen Puffer aus Pixeln füllt, kann nicht in Kacheln laufen.</translation>
    </message>
    <message>
        <source>To run it in tiles, give each side of &apos;%1&apos; the length of the input&apos;s or of the result&apos;s.</source>
        <translation>Für Kacheln geben Sie jeder Seite von „%1“ die Länge der Eingabe oder des Ergebnisses.</translation>
    </message>
    <message>
        <source>The size of a result may depend on the parameters and the input&apos;s size only.</source>
        <translation>Die Größe eines Ergebnisses darf nur von den Parametern und der Größe der Eingabe abhängen.</translation>
    </message>
    <message>
        <source>Not even one pixel with the margins that the filters reach fits into the device&apos;s memory. Allow more with --memory, or reach less far.</source>
        <translation>Nicht einmal ein Pixel passt samt den Rändern, in die die Filter reichen, in den Gerätespeicher. Erlauben Sie mit --memory mehr, oder verringern Sie die Reichweite.</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>as written</source>
        <translation>wie geschrieben</translation>
    </message>
    <message>
        <source>Cannot remove &apos;%1&apos;: %2.</source>
        <translation>„%1“ kann nicht gelöscht werden: %2.</translation>
    </message>
    <message>
        <source>Cannot remember the tuning in &apos;%1&apos;: %2.</source>
        <translation>Das Tuning kann nicht in „%1“ gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>Lampwork&apos;s own kernels do not compile on %1: %2</source>
        <translation>Lampworks eigene Kernel lassen sich auf %1 nicht kompilieren: %2</translation>
    </message>
    <message>
        <source>A group of %1x%2 is too large: %3 runs at most %4 work-items of this kernel in one.</source>
        <translation>Eine Gruppe von %1x%2 ist zu groß: %3 führt höchstens %4 Work-Items dieses Kernels in einer Gruppe aus.</translation>
    </message>
    <message>
        <source>This needs %1 bytes of local memory, and %2 has %3.</source>
        <translation>Das braucht %1 Bytes lokalen Speicher, %2 hat aber %3.</translation>
    </message>
    <message>
        <source>@%1 takes a width and a height, not &apos;%2&apos;.</source>
        <translation>@%1 erwartet Breite und Höhe, nicht „%2“.</translation>
    </message>
    <message>
        <source>@%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>@%1 erwartet eines von %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Unknown annotation @%1.</source>
        <translation>Unbekannte Annotation @%1.</translation>
    </message>
    <message>
        <source>An expression may have at most %1 tokens.</source>
        <translation>Ein Ausdruck darf höchstens %1 Token haben.</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos; in the expression.</source>
        <translation>Unerwartetes „%1“ im Ausdruck.</translation>
    </message>
    <message>
        <source>The expression is incomplete.</source>
        <translation>Der Ausdruck ist unvollständig.</translation>
    </message>
    <message numerus="yes">
        <source>There is no function &apos;%1&apos; of %n argument(s).</source>
        <translation>
            <numerusform>Es gibt keine Funktion „%1“ mit %n Argument.</numerusform>
            <numerusform>Es gibt keine Funktion „%1“ mit %n Argumenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>One expression is expected here, not a list.</source>
        <translation>Hier wird ein einzelner Ausdruck erwartet, keine Liste.</translation>
    </message>
    <message>
        <source>This file is for kernel format %1, and this Lampwork knows format 1.</source>
        <translation>Diese Datei ist für das Kernel-Format %1, dieses Lampwork kennt aber Format 1.</translation>
    </message>
    <message>
        <source>Unknown name &apos;%1&apos; in the expression.</source>
        <translation>Unbekannter Name „%1“ im Ausdruck.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; closes nothing.</source>
        <translation>Dieses „%1“ schließt nichts.</translation>
    </message>
    <message>
        <source>Brackets may be nested at most %1 deep.</source>
        <translation>Klammern dürfen höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; is never closed.</source>
        <translation>Dieses „%1“ wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Unknown filter &apos;%1&apos;.</source>
        <translation>Unbekannter Filter „%1“.</translation>
    </message>
    <message>
        <source>&apos;lampwork filters&apos; lists them.</source>
        <translation>„lampwork filters“ listet alle auf.</translation>
    </message>
    <message>
        <source>A kernel may have at most %1 arguments.</source>
        <translation>Ein Kernel darf höchstens %1 Argumente haben.</translation>
    </message>
    <message>
        <source>A binding is ARGUMENT=ROLE, as in &apos;src=input&apos;, not &apos;%1&apos;.</source>
        <translation>Eine Bindung hat die Form ARGUMENT=ROLLE, etwa „src=input“, nicht „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no argument &apos;%2&apos;.</source>
        <translation>„%1“ hat kein Argument „%2“.</translation>
    </message>
    <message>
        <source>There is no role &apos;%1&apos;.</source>
        <translation>Es gibt keine Rolle „%1“.</translation>
    </message>
    <message>
        <source>The roles are: %1.</source>
        <translation>Die Rollen sind: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the %2, as it is declared &apos;%3&apos;.</source>
        <translation>„%1“ kann die Rolle %2 nicht haben, da es als „%3“ deklariert ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a pointer, and the host&apos;s addresses mean nothing on the device. Take &apos;T* %1, int width, int height&apos; in its place, where T is the type of a pixel, and reach a pixel as &apos;%1[y * width + x]&apos;.</source>
        <translation>„%1“ enthält einen Zeiger, und Host-Adressen bedeuten auf dem Gerät nichts. Nehmen Sie stattdessen „T* %1, int width, int height“, mit T als Typ eines Pixels, und greifen Sie mit „%1[y * width + x]“ auf ein Pixel zu.</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; is not defined. Add the line &apos;typedef unsigned char %1;&apos;.</source>
        <translation>Der Typ „%1“ ist nicht definiert. Fügen Sie die Zeile „typedef unsigned char %1;“ hinzu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the image&apos;s width. A @default makes it a parameter.</source>
        <translation>„%1“ ist die Breite des Bildes. Ein @default macht es zum Parameter.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the image&apos;s height. A @default makes it a parameter.</source>
        <translation>„%1“ ist die Höhe des Bildes. Ein @default macht es zum Parameter.</translation>
    </message>
    <message>
        <source>No usual size of group suits the local memory of &apos;%1&apos;. Give its size with a line such as &apos;// @group 16 16&apos;.</source>
        <translation>Keine übliche Gruppengröße passt zum lokalen Speicher von „%1“. Geben Sie die Größe mit einer Zeile wie „// @group 16 16“ an.</translation>
    </message>
    <message>
        <source>A sampler can only repeat or mirror with coordinates from 0 to 1: add &apos;normalized&apos;.</source>
        <translation>Ein Sampler kann nur mit Koordinaten von 0 bis 1 wiederholen oder spiegeln: Fügen Sie „normalized“ hinzu.</translation>
    </message>
    <message>
        <source>@format takes a layout such as rgba8, bgr8, gray16 or rgb32f, and after it perhaps the value of white, not &apos;%1&apos;.</source>
        <translation>@format erwartet ein Format wie rgba8, bgr8, gray16 oder rgb32f und danach wahlweise den Wert von Weiß, nicht „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds &apos;%2&apos;, which cannot be %3.</source>
        <translation>„%1“ enthält „%2“, was nicht %3 sein kann.</translation>
    </message>
    <message>
        <source>A CUDA texture or surface cannot hold %1.</source>
        <translation>Eine CUDA-Textur oder -Surface kann %1 nicht enthalten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives integers, and only floats can be sampled &apos;linear&apos;.</source>
        <translation>„%1“ liefert ganze Zahlen, aber nur Gleitkommazahlen lassen sich mit „linear“ abtasten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given coordinates from 0 to 1, so it is normalized, nearest and clamped to the edge. @sampler changes that.</source>
        <translation>„%1“ erhält Koordinaten von 0 bis 1 und wird daher normiert, ohne Interpolation und auf den Rand begrenzt abgetastet. @sampler ändert das.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unnormalized, nearest and clamped to the edge. @sampler changes that.</source>
        <translation>„%1“ wird nicht normiert, ohne Interpolation und auf den Rand begrenzt abgetastet. @sampler ändert das.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken as %2.</source>
        <translation>„%1“ gilt als %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has one channel, since only .x is used.</source>
        <translation>„%1“ hat einen Kanal, da nur .x verwendet wird.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is RGBA.</source>
        <translation>„%1“ ist RGBA.</translation>
    </message>
    <message>
        <source>It holds the file&apos;s code values.</source>
        <translation>Es enthält die Codewerte der Datei.</translation>
    </message>
    <message>
        <source>Its values run from 0 to %1.</source>
        <translation>Die Werte reichen von 0 bis %1.</translation>
    </message>
    <message>
        <source>The kernel runs once for each colour channel.</source>
        <translation>Der Kernel läuft einmal je Farbkanal.</translation>
    </message>
    <message>
        <source>@format changes that.</source>
        <translation>@format ändert das.</translation>
    </message>
    <message>
        <source>Lampwork could not follow all of &apos;%1&apos;. Check the notes on how it is bound.</source>
        <translation>Lampwork konnte „%1“ nicht vollständig nachvollziehen. Prüfen Sie die Hinweise zur Bindung.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; writes no image: nothing is stored for each pixel. If an argument is its result, say so with a line such as &apos;// @bind %2=output&apos;.</source>
        <translation>„%1“ schreibt kein Bild: Es wird nichts je Pixel gespeichert. Ist ein Argument das Ergebnis, geben Sie das mit einer Zeile wie „// @bind %2=output“ an.</translation>
    </message>
    <message>
        <source>There is nothing to run: define a __global__ function.</source>
        <translation>Es gibt nichts auszuführen: Definieren Sie eine __global__-Funktion.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no template.</source>
        <translation>„%1“ ist kein Template.</translation>
    </message>
    <message>
        <source>Say which runs with a line such as &apos;// @kernel %1&apos;, or as FILE:%1.</source>
        <translation>Geben Sie mit einer Zeile wie „// @kernel %1“ oder als DATEI:%1 an, welcher läuft.</translation>
    </message>
    <message>
        <source>The file has several kernels: %1.</source>
        <translation>Die Datei hat mehrere Kernel: %1.</translation>
    </message>
    <message>
        <source>There is no kernel &apos;%1&apos;.</source>
        <translation>Es gibt keinen Kernel „%1“.</translation>
    </message>
    <message>
        <source>The file has: %1.</source>
        <translation>Die Datei enthält: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a template.</source>
        <translation>„%1“ ist ein Template.</translation>
    </message>
    <message>
        <source>The template arguments &apos;%1&apos; lack their &apos;&gt;&apos;.</source>
        <translation>Den Template-Argumenten „%1“ fehlt das „&gt;“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs more template arguments, as in &apos;// @kernel %2&apos;.</source>
        <translation>„%1“ braucht mehr Template-Argumente, etwa „// @kernel %2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets room for %2 elements. @count changes that.</source>
        <translation>„%1“ erhält Platz für %2 Elemente. @count ändert das.</translation>
    </message>
    <message>
        <source>@shared is for CUDA. A __local argument takes a @count.</source>
        <translation>@shared ist für CUDA. Ein __local-Argument erhält ein @count.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets %2 bytes of dynamic shared memory. @shared changes that.</source>
        <translation>„%1“ erhält %2 Bytes dynamisches Shared Memory. @shared ändert das.</translation>
    </message>
    <message>
        <source>The rows differ from the width by an amount that depends on &apos;%1&apos; in a way that Lampwork cannot follow. Make the row&apos;s length an argument &apos;int pitch&apos;.</source>
        <translation>Die Zeilen weichen von der Breite um einen Betrag ab, der auf eine für Lampwork nicht nachvollziehbare Weise von „%1“ abhängt. Machen Sie die Zeilenlänge zu einem Argument „int pitch“.</translation>
    </message>
    <message>
        <source>The rows of &apos;%1&apos; start at multiples of %2 bytes.</source>
        <translation>Die Zeilen von „%1“ beginnen bei Vielfachen von %2 Bytes.</translation>
    </message>
    <message>
        <source>The rows of &apos;%1&apos; are longer than the width, so it gets a border that repeats its edge.</source>
        <translation>Die Zeilen von „%1“ sind länger als die Breite, daher erhält es einen Rand, der die Kante wiederholt.</translation>
    </message>
    <message>
        <source>The rows of &apos;%1&apos; are not as long as the width, and a result has the input&apos;s size.</source>
        <translation>Die Zeilen von „%1“ sind nicht so lang wie die Breite, ein Ergebnis hat aber die Größe der Eingabe.</translation>
    </message>
    <message>
        <source>To allow for a border, add %1.</source>
        <translation>Um einen Rand zu berücksichtigen, fügen Sie %1 hinzu.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>&apos;%1&apos; multiplies the index of a pixel, so it is the number of channels.</source>
        <translation>„%1“ multipliziert den Index eines Pixels und ist daher die Anzahl der Kanäle.</translation>
    </message>
    <message>
        <source>A normalized or repeating sampler would give other values in a tile. Use coordinates in pixels, with a sampler that clamps.</source>
        <translation>Ein normierter oder wiederholender Sampler ergäbe in einer Kachel andere Werte. Verwenden Sie Pixelkoordinaten und einen Sampler mit Clamping.</translation>
    </message>
    <message>
        <source>All work-items share the scratch memory &apos;%1&apos;, so the kernel cannot run in tiles. Use local memory, or leave it out.</source>
        <translation>Alle Work-Items teilen sich den Hilfsspeicher „%1“, daher kann der Kernel nicht in Kacheln laufen. Verwenden Sie lokalen Speicher, oder lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>The planes of &apos;%1&apos; lie a whole image apart, so it cannot be cut into tiles. Interleave its channels, or write the kernel for one plane.</source>
        <translation>Die Ebenen von „%1“ liegen ein ganzes Bild auseinander, daher lässt es sich nicht in Kacheln zerlegen. Verschränken Sie die Kanäle, oder schreiben Sie den Kernel für eine Ebene.</translation>
    </message>
    <message>
        <source>One work-item does the whole image. To run it in tiles, give each pixel or row its own.</source>
        <translation>Ein einziges Work-Item bearbeitet das ganze Bild. Für Kacheln geben Sie jedem Pixel oder jeder Zeile ein eigenes.</translation>
    </message>
    <message>
        <source>One work-item or group goes down the whole image. To run it in tiles, give each pixel or row its own.</source>
        <translation>Ein Work-Item oder eine Gruppe läuft das ganze Bild hinab. Für Kacheln geben Sie jedem Pixel oder jeder Zeile ein eigenes Work-Item.</translation>
    </message>
    <message>
        <source>Atomic operations may join work-items from all over the image, so the kernel cannot run in tiles. Let each work-item gather its own pixel.</source>
        <translation>Atomare Operationen können Work-Items aus dem ganzen Bild verbinden, daher kann der Kernel nicht in Kacheln laufen. Lassen Sie jedes Work-Item sein eigenes Pixel zusammentragen.</translation>
    </message>
    <message>
        <source>To run it in tiles, take its place from blockIdx or get_global_id, and use no assembly.</source>
        <translation>Für Kacheln nehmen Sie die Position aus blockIdx oder get_global_id und verzichten auf Assembler.</translation>
    </message>
    <message>
        <source>All work-items share the variable &apos;%1&apos;, so the kernel cannot run in tiles. Make it const.</source>
        <translation>Alle Work-Items teilen sich die Variable „%1“, daher kann der Kernel nicht in Kacheln laufen. Machen Sie sie const.</translation>
    </message>
    <message>
        <source>@group contradicts the kernel&apos;s reqd_work_group_size, which is %1x%2.</source>
        <translation>@group widerspricht der reqd_work_group_size des Kernels, die %1x%2 ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; runs in groups of %2x%3. &apos;// @group W H&apos; changes that.</source>
        <translation>„%1“ läuft in Gruppen von %2x%3. „// @group W H“ ändert das.</translation>
    </message>
    <message>
        <source>How many pixels a group of &apos;%1&apos; covers depends on an argument. Give the number of work-items with a line such as &apos;// @items ceil(width / (group.x - 2 * radius)) * group.x, ceil(height / (group.y - 2 * radius)) * group.y&apos;.</source>
        <translation>Wie viele Pixel eine Gruppe von „%1“ abdeckt, hängt von einem Argument ab. Geben Sie die Anzahl der Work-Items mit einer Zeile wie „// @items ceil(width / (group.x - 2 * radius)) * group.x, ceil(height / (group.y - 2 * radius)) * group.y“ an.</translation>
    </message>
    <message>
        <source>@items takes an expression for each of at most three dimensions.</source>
        <translation>@items erwartet je einen Ausdruck für höchstens drei Dimensionen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts inside the image, so it gets no work-items for the border.</source>
        <translation>„%1“ beginnt im Inneren des Bildes und erhält daher keine Work-Items für den Rand.</translation>
    </message>
    <message>
        <source>It is not clear which pixels a work-item of &apos;%1&apos; is for. Give their number in each dimension with a line such as &apos;// @items width, height&apos;.</source>
        <translation>Es ist unklar, für welche Pixel ein Work-Item von „%1“ zuständig ist. Geben Sie ihre Anzahl je Dimension mit einer Zeile wie „// @items width, height“ an.</translation>
    </message>
    <message>
        <source>Groups are one work-item deep. Take the channel from blockIdx.z or get_global_id(2).</source>
        <translation>Gruppen sind ein Work-Item tief. Nehmen Sie den Kanal aus blockIdx.z oder get_global_id(2).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses one dimension, so it gets width x height work-items.</source>
        <translation>„%1“ verwendet eine Dimension und erhält daher Breite x Höhe Work-Items.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets a work-item for each row.</source>
        <translation>„%1“ erhält ein Work-Item je Zeile.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets a work-item for each column.</source>
        <translation>„%1“ erhält ein Work-Item je Spalte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets %2 work-items for each pixel.</source>
        <translation>„%1“ erhält %2 Work-Items je Pixel.</translation>
    </message>
    <message>
        <source>Each work-item of &apos;%1&apos; covers %2x%3 pixels.</source>
        <translation>Jedes Work-Item von „%1“ deckt %2x%3 Pixel ab.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is true or false, not &apos;%2&apos;.</source>
        <translation>„%1“ ist true oder false, nicht „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one of %2, not &apos;%3&apos;.</source>
        <translation>„%1“ ist eines von %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a number, not &apos;%2&apos;.</source>
        <translation>„%1“ erwartet eine Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a whole number, not &apos;%2&apos;.</source>
        <translation>„%1“ erwartet eine ganze Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 is out of range for &apos;%2&apos;, which goes from %3 to %4.</source>
        <translation>%1 liegt außerhalb des Bereichs von „%2“, der von %3 bis %4 reicht.</translation>
    </message>
    <message>
        <source>%1 (%2 pixels)</source>
        <translation>%1 (%2 Pixel)</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n value(s), but &apos;%2&apos; has %3.</source>
        <translation>
            <numerusform>„%1“ erwartet %n Wert, „%2“ hat aber %3.</numerusform>
            <numerusform>„%1“ erwartet %n Werte, „%2“ hat aber %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>This filter has none.</source>
        <translation>Dieser Filter hat keine.</translation>
    </message>
    <message>
        <source>This filter has: %1.</source>
        <translation>Dieser Filter hat: %1.</translation>
    </message>
    <message>
        <source>Unknown parameter &apos;%1&apos;.</source>
        <translation>Unbekannter Parameter „%1“.</translation>
    </message>
    <message>
        <source>Only a @pass can repeat. Let &apos;filter&apos; return what that leaves.</source>
        <translation>Nur ein @pass kann sich wiederholen. Lassen Sie „filter“ dessen Ergebnis zurückgeben.</translation>
    </message>
    <message>
        <source>@while takes the name of one of this pass&apos;s buffers, and needs a @repeat with the most turns.</source>
        <translation>@while erwartet den Namen eines Puffers dieses Passes und braucht ein @repeat mit der Höchstzahl der Runden.</translation>
    </message>
    <message>
        <source>@items takes one or two numbers.</source>
        <translation>@items erwartet eine oder zwei Zahlen.</translation>
    </message>
    <message>
        <source>The buffer &apos;%1&apos; must be a __global pointer to numbers, vectors or structs.</source>
        <translation>Der Puffer „%1“ muss ein __global-Zeiger auf Zahlen, Vektoren oder Structs sein.</translation>
    </message>
    <message>
        <source>The @output &apos;%1&apos; must point at one number.</source>
        <translation>Das @output „%1“ muss auf eine einzelne Zahl zeigen.</translation>
    </message>
    <message>
        <source>@%1 takes two expressions, with a comma between them.</source>
        <translation>@%1 erwartet zwei Ausdrücke mit einem Komma dazwischen.</translation>
    </message>
    <message>
        <source>There is nothing to run: define &apos;float4 filter(Image src, int2 p)&apos;, or a __kernel.</source>
        <translation>Es gibt nichts auszuführen: Definieren Sie „float4 filter(Image src, int2 p)“ oder einen __kernel.</translation>
    </message>
    <message>
        <source>This @result is ignored: it would take two expressions, the result&apos;s width and height.</source>
        <translation>Dieses @result wird ignoriert: Es bräuchte zwei Ausdrücke, Breite und Höhe des Ergebnisses.</translation>
    </message>
    <message>
        <source>This argument needs a name.</source>
        <translation>Dieses Argument braucht einen Namen.</translation>
    </message>
    <message>
        <source>Local memory needs a size: give &apos;%1&apos; fixed bounds, or a @count such as &apos;group.x * group.y&apos;.</source>
        <translation>Lokaler Speicher braucht eine Größe: Geben Sie „%1“ feste Grenzen oder ein @count wie „group.x * group.y“.</translation>
    </message>
    <message>
        <source>The table &apos;%1&apos; must be __constant or __global.</source>
        <translation>Die Tabelle „%1“ muss __constant oder __global sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was declared on line %2. Here it needs the same type and no annotations.</source>
        <translation>„%1“ wurde in Zeile %2 deklariert. Hier braucht es denselben Typ und keine Annotationen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs an int2 argument for its pixel.</source>
        <translation>„%1“ braucht ein int2-Argument für sein Pixel.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must either return a float4, or be void and write to an Output argument.</source>
        <translation>„%1“ muss entweder ein float4 zurückgeben oder void sein und in ein Output-Argument schreiben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; never returns its pixel.</source>
        <translation>„%1“ gibt sein Pixel nie zurück.</translation>
    </message>
    <message>
        <source>With @pixels or @block, &apos;%1&apos; must write to an Output argument.</source>
        <translation>Mit @pixels oder @block muss „%1“ in ein Output-Argument schreiben.</translation>
    </message>
    <message>
        <source>Declare local memory among the arguments of &apos;%1&apos;, as in &apos;__local float4 tile[18][18]&apos;.</source>
        <translation>Deklarieren Sie lokalen Speicher unter den Argumenten von „%1“, etwa „__local float4 tile[18][18]“.</translation>
    </message>
    <message>
        <source>This is a pixel filter: it has no kernels to pick from and no arguments to bind.</source>
        <translation>Dies ist ein Pixelfilter: Er hat keine Kernel zur Auswahl und keine Argumente zum Binden.</translation>
    </message>
    <message>
        <source>%1: %2 bytes, aligned to %3, in OpenCL C; %4 bytes, aligned to %5, in CUDA C++</source>
        <translation>%1: %2 Bytes, ausgerichtet auf %3, in OpenCL C; %4 Bytes, ausgerichtet auf %5, in CUDA C++</translation>
    </message>
    <message>
        <source>%1 holds no numbers.</source>
        <translation>%1 enthält keine Zahlen.</translation>
    </message>
    <message>
        <source>There are more than %1 rows or columns.</source>
        <translation>Es gibt mehr als %1 Zeilen oder Spalten.</translation>
    </message>
    <message>
        <source>The file has a second table, and only one can be used.</source>
        <translation>Die Datei hat eine zweite Tabelle, verwendbar ist aber nur eine.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be DOMAIN_MIN or DOMAIN_MAX.</source>
        <translation>„%1“ sollte DOMAIN_MIN oder DOMAIN_MAX sein.</translation>
    </message>
    <message>
        <source>A .cube table needs a LUT_3D_SIZE or a LUT_1D_SIZE.</source>
        <translation>Eine .cube-Tabelle braucht LUT_3D_SIZE oder LUT_1D_SIZE.</translation>
    </message>
    <message>
        <source>This size calls for %1 colours, and the table has %2.</source>
        <translation>Diese Größe verlangt %1 Farben, die Tabelle hat aber %2.</translation>
    </message>
    <message>
        <source>The domain&apos;s minimum must be below its maximum.</source>
        <translation>Das Minimum des Wertebereichs muss unter seinem Maximum liegen.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message numerus="yes">
        <source>There should be %n number(s), not %1.</source>
        <translation>
            <numerusform>Es sollte %n Zahl sein, nicht %1.</numerusform>
            <numerusform>Es sollten %n Zahlen sein, nicht %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The size must be from 2 to %1.</source>
        <translation>Die Größe muss zwischen 2 und %1 liegen.</translation>
    </message>
    <message>
        <source>The table &apos;%1&apos; is not set. Give its file or its numbers.</source>
        <translation>Die Tabelle „%1“ ist nicht gesetzt. Geben Sie ihre Datei oder ihre Zahlen an.</translation>
    </message>
    <message>
        <source>@tune takes the name of a constant, as in &apos;enum { RUN = 8 };&apos;, and the whole numbers to try.</source>
        <translation>@tune erwartet den Namen einer Konstanten, wie in „enum { RUN = 8 };“, und die zu probierenden ganzen Zahlen.</translation>
    </message>
    <message>
        <source>A filter may have at most %1 parameters.</source>
        <translation>Ein Filter darf höchstens %1 Parameter haben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a pointer inside an argument. The host&apos;s addresses mean nothing on the device, so make it a kernel argument of its own, or an array of fixed length such as &apos;%2 %3[16]&apos;.</source>
        <translation>„%1“ ist ein Zeiger innerhalb eines Arguments. Host-Adressen bedeuten auf dem Gerät nichts. Machen Sie ihn daher zu einem eigenen Kernel-Argument oder zu einem Array fester Länge wie „%2 %3[16]“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the type &apos;%2&apos;, which Lampwork cannot pass. It passes numbers, vectors, enums, and structs and arrays of those.</source>
        <translation>„%1“ hat den Typ „%2“, den Lampwork nicht übergeben kann. Möglich sind Zahlen, Vektoren, Enums sowie Structs und Arrays daraus.</translation>
    </message>
    <message>
        <source>@%1 does not suit &apos;%2&apos;, which is a bool.</source>
        <translation>@%1 passt nicht zu „%2“, das ein bool ist.</translation>
    </message>
    <message numerus="yes">
        <source>@%1 does not suit &apos;%2&apos;, which holds %n number(s).</source>
        <translation>
            <numerusform>@%1 passt nicht zu „%2“, das %n Zahl enthält.</numerusform>
            <numerusform>@%1 passt nicht zu „%2“, das %n Zahlen enthält.</numerusform>
        </translation>
    </message>
    <message>
        <source>@choice takes the names to choose from.</source>
        <translation>@choice erwartet die Namen, die zur Wahl stehen.</translation>
    </message>
    <message>
        <source>The range does not fit a &apos;%1&apos;.</source>
        <translation>Der Bereich passt nicht in ein „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no @default, so it starts at %2.</source>
        <translation>„%1“ hat kein @default und beginnt daher bei %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is larger than the 1 MB that an argument may hold.</source>
        <translation>„%1“ ist größer als die 1 MB, die ein Argument enthalten darf.</translation>
    </message>
    <message>
        <source>@value fills numbers, vectors and arrays of them, not &apos;%1&apos;.</source>
        <translation>@value füllt Zahlen, Vektoren und Arrays daraus, nicht „%1“.</translation>
    </message>
    <message>
        <source>@value takes one expression, or one for each lane of &apos;%1&apos;.</source>
        <translation>@value erwartet einen Ausdruck oder je einen für jede Komponente von „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a @value but no length. Add @count to it.</source>
        <translation>„%1“ hat ein @value, aber keine Länge. Fügen Sie @count hinzu.</translation>
    </message>
    <message>
        <source>The @count of structs must be a constant.</source>
        <translation>Das @count von Structs muss eine Konstante sein.</translation>
    </message>
    <message>
        <source>@specialize is for a number or a vector.</source>
        <translation>@specialize ist für eine Zahl oder einen Vektor.</translation>
    </message>
    <message>
        <source>The table &apos;%1&apos; is not set. Give its numbers, as in -p %1=1,2,1, or work them out with a line such as &apos;// @arg %1 @count 9 @value 1 / 9&apos;.</source>
        <translation>Die Tabelle „%1“ ist nicht gesetzt. Geben Sie ihre Zahlen an, etwa mit -p %1=1,2,1, oder berechnen Sie sie mit einer Zeile wie „// @arg %1 @count 9 @value 1 / 9“.</translation>
    </message>
    <message>
        <source>With these values the expression gives no finite number.</source>
        <translation>Mit diesen Werten ergibt der Ausdruck keine endliche Zahl.</translation>
    </message>
    <message>
        <source>With these values a side is %1, which is too long.</source>
        <translation>Mit diesen Werten ist eine Seite %1 lang, was zu viel ist.</translation>
    </message>
    <message>
        <source>The @value of &apos;%1&apos; depends on itself.</source>
        <translation>Das @value von „%1“ hängt von sich selbst ab.</translation>
    </message>
    <message>
        <source>Only numbers and vectors of up to four can be shown. Name a field or an element.</source>
        <translation>Nur Zahlen und Vektoren mit bis zu vier Komponenten lassen sich anzeigen. Geben Sie ein Feld oder ein Element an.</translation>
    </message>
    <message>
        <source>The expression cannot call &apos;%1&apos;, which leads to its own line.</source>
        <translation>Der Ausdruck kann „%1“ nicht aufrufen, da das zu seiner eigenen Zeile führt.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is in no function of this kernel.</source>
        <translation>Zeile %1 von %2 liegt in keiner Funktion dieses Kernels.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would change a variable, and with it the picture.</source>
        <translation>„%1“ würde eine Variable ändern und damit das Bild.</translation>
    </message>
    <message>
        <source>The expression has a stray &apos;%1&apos;.</source>
        <translation>Der Ausdruck enthält ein überzähliges „%1“.</translation>
    </message>
    <message>
        <source>The expression is not complete.</source>
        <translation>Der Ausdruck ist unvollständig.</translation>
    </message>
    <message>
        <source>OpenCL&apos;s %1 failed with %2.</source>
        <translation>Der OpenCL-Aufruf %1 schlug mit %2 fehl.</translation>
    </message>
    <message>
        <source>code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>No OpenCL platform is installed. Install your GPU&apos;s driver, or PoCL (pocl-opencl-icd) to run on the CPU.</source>
        <translation>Es ist keine OpenCL-Plattform installiert. Installieren Sie den Treiber Ihrer GPU oder PoCL (pocl-opencl-icd), um auf der CPU zu rechnen.</translation>
    </message>
    <message>
        <source>No OpenCL platform has a device.</source>
        <translation>Keine OpenCL-Plattform hat ein Gerät.</translation>
    </message>
    <message>
        <source>A .cu file runs on CUDA only, and the backend is OpenCL.</source>
        <translation>Eine .cu-Datei läuft nur auf CUDA, das Backend ist aber OpenCL.</translation>
    </message>
    <message>
        <source>%1 cannot hold %2 in one piece; its limit is %3.</source>
        <translation>%1 kann %2 nicht in einem Stück aufnehmen; die Grenze ist %3.</translation>
    </message>
    <message>
        <source>An image2d_t on %1 is at most %2x%3 pixels.</source>
        <translation>Ein image2d_t hat auf %1 höchstens %2x%3 Pixel.</translation>
    </message>
    <message>
        <source>%1 has no out-of-order queue. Use the schedule &apos;queues&apos;.</source>
        <translation>%1 hat keine Out-of-order-Queue. Verwenden Sie den Ablauf „queues“.</translation>
    </message>
    <message>
        <source>OpenCL cannot share device memory between processes.</source>
        <translation>OpenCL kann Gerätespeicher nicht zwischen Prozessen teilen.</translation>
    </message>
    <message>
        <source>A condition takes 64-bit integers, and &apos;%1&apos; is none.</source>
        <translation>Eine Bedingung erwartet 64-Bit-Ganzzahlen, und „%1“ ist keine.</translation>
    </message>
    <message>
        <source>%1 is not one character.</source>
        <translation>%1 ist kein einzelnes Zeichen.</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos; in a condition.</source>
        <translation>Unerwartetes „%1“ in einer Bedingung.</translation>
    </message>
    <message>
        <source>The condition is incomplete.</source>
        <translation>Die Bedingung ist unvollständig.</translation>
    </message>
    <message>
        <source>The condition divides by zero.</source>
        <translation>Die Bedingung teilt durch null.</translation>
    </message>
    <message>
        <source>The condition is nested more than %1 deep.</source>
        <translation>Die Bedingung ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>This comment has no closing */.</source>
        <translation>Diesem Kommentar fehlt das schließende */.</translation>
    </message>
    <message>
        <source>This string has no closing %1.</source>
        <translation>Dieser Zeichenkette fehlt das schließende %1.</translation>
    </message>
    <message>
        <source>The parameters of macro &apos;%1&apos; must be different names between commas, followed by &apos;)&apos;.</source>
        <translation>Die Parameter des Makros „%1“ müssen verschiedene, durch Kommas getrennte Namen sein, gefolgt von „)“.</translation>
    </message>
    <message>
        <source>&apos;##&apos; needs something on both sides.</source>
        <translation>„##“ braucht auf beiden Seiten etwas.</translation>
    </message>
    <message>
        <source>&apos;#&apos; must be followed by a parameter of the macro.</source>
        <translation>Auf „#“ muss ein Parameter des Makros folgen.</translation>
    </message>
    <message>
        <source>__VA_OPT__ needs parentheses, and cannot be nested.</source>
        <translation>__VA_OPT__ braucht Klammern und kann nicht verschachtelt werden.</translation>
    </message>
    <message>
        <source>Expected the name of a macro.</source>
        <translation>Der Name eines Makros wurde erwartet.</translation>
    </message>
    <message>
        <source>Pasting &apos;%1&apos; and &apos;%2&apos; does not give one token.</source>
        <translation>Das Verketten von „%1“ und „%2“ ergibt kein einzelnes Token.</translation>
    </message>
    <message>
        <source>The call of macro &apos;%1&apos; has no closing &apos;)&apos;.</source>
        <translation>Dem Aufruf des Makros „%1“ fehlt die schließende „)“.</translation>
    </message>
    <message>
        <source>Wrong number of arguments: macro &apos;%1&apos; takes %2 and is given %3.</source>
        <translation>Falsche Anzahl von Argumenten: Das Makro „%1“ erwartet %2 und erhält %3.</translation>
    </message>
    <message>
        <source>Macro calls are nested more than %1 deep.</source>
        <translation>Makroaufrufe sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Macros expand to more than %1 tokens.</source>
        <translation>Makros expandieren zu mehr als %1 Token.</translation>
    </message>
    <message>
        <source>The source and its includes have more than %1 characters.</source>
        <translation>Der Quelltext hat samt Includes mehr als %1 Zeichen.</translation>
    </message>
    <message>
        <source>This conditional has no #endif.</source>
        <translation>Dieser Bedingung fehlt das #endif.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Das schließende Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>Stray &apos;%1&apos;.</source>
        <translation>Überzähliges „%1“.</translation>
    </message>
    <message>
        <source>Stray control character %1.</source>
        <translation>Überzähliges Steuerzeichen %1.</translation>
    </message>
    <message>
        <source>The source has more than %1 tokens.</source>
        <translation>Der Quelltext hat mehr als %1 Token.</translation>
    </message>
    <message>
        <source>Unknown directive &apos;#%1&apos;.</source>
        <translation>Unbekannte Direktive „#%1“.</translation>
    </message>
    <message>
        <source>Macro &apos;%1&apos; is defined again, differently.</source>
        <translation>Das Makro „%1“ wird erneut und anders definiert.</translation>
    </message>
    <message>
        <source>Conditionals are nested more than %1 deep.</source>
        <translation>Bedingungen sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>#%1 without #if.</source>
        <translation>#%1 ohne #if.</translation>
    </message>
    <message>
        <source>#%1 after #else.</source>
        <translation>#%1 nach #else.</translation>
    </message>
    <message>
        <source>Expected a file name in quotes or angle brackets.</source>
        <translation>Ein Dateiname in Anführungszeichen oder spitzen Klammern wurde erwartet.</translation>
    </message>
    <message>
        <source>The source has more than %1 includes.</source>
        <translation>Der Quelltext hat mehr als %1 Includes.</translation>
    </message>
    <message>
        <source>Includes are nested more than %1 deep.</source>
        <translation>Includes sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Cannot find the include file &apos;%1&apos;.</source>
        <translation>Die Include-Datei „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Cannot find the include file &apos;%1&apos;; going on without it.</source>
        <translation>Die Include-Datei „%1“ wurde nicht gefunden; es geht ohne sie weiter.</translation>
    </message>
    <message>
        <source>_Pragma takes one string in parentheses.</source>
        <translation>_Pragma erwartet eine Zeichenkette in Klammern.</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>die Datei ist größer als %1 MB</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; is not available on CUDA. Use the OpenCL backend.</source>
        <translation>Der Typ „%1“ ist auf CUDA nicht verfügbar. Verwenden Sie das OpenCL-Backend.</translation>
    </message>
    <message>
        <source>A vector of %1 has no component &apos;%2&apos;.</source>
        <translation>Ein Vektor der Länge %1 hat keine Komponente „%2“.</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>On CUDA this needs a declaration of its own.</source>
        <translation>Auf CUDA braucht dies eine eigene Deklaration.</translation>
    </message>
    <message>
        <source>On CUDA designators may skip at most %1 elements.</source>
        <translation>Auf CUDA dürfen Designatoren höchstens %1 Elemente überspringen.</translation>
    </message>
    <message>
        <source>On CUDA a designator must be one field&apos;s name or one plain number.</source>
        <translation>Auf CUDA muss ein Designator ein einzelner Feldname oder eine einfache Zahl sein.</translation>
    </message>
    <message numerus="yes">
        <source>A vector of %1 is given %n component(s).</source>
        <translation>
            <numerusform>Ein Vektor der Länge %1 erhält %n Komponente.</numerusform>
            <numerusform>Ein Vektor der Länge %1 erhält %n Komponenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A component cannot be assigned twice at once.</source>
        <translation>Einer Komponente kann nicht zweimal zugleich zugewiesen werden.</translation>
    </message>
    <message>
        <source>an expression</source>
        <translation>ein Ausdruck</translation>
    </message>
    <message>
        <source>On CUDA a statement expression cannot return.</source>
        <translation>Auf CUDA darf ein Anweisungsausdruck kein return enthalten.</translation>
    </message>
    <message>
        <source>Unknown type name &apos;%1&apos;.</source>
        <translation>Unbekannter Typname „%1“.</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>ein Typ</translation>
    </message>
    <message>
        <source>an attribute</source>
        <translation>ein Attribut</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; is not available on CUDA.</source>
        <translation>Das Attribut „%1“ ist auf CUDA nicht verfügbar.</translation>
    </message>
    <message>
        <source>The code is nested more than %1 deep.</source>
        <translation>Der Code ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Expected &apos;;&apos; after &apos;%1&apos;.</source>
        <translation>Nach „%1“ wurde „;“ erwartet.</translation>
    </message>
    <message>
        <source>Expected %1 before &apos;%2&apos;.</source>
        <translation>Vor „%2“ wurde %1 erwartet.</translation>
    </message>
    <message>
        <source>Expected %1 at the end of the source.</source>
        <translation>Am Ende des Quelltexts wurde %1 erwartet.</translation>
    </message>
    <message>
        <source>A stack may use at most %1 images.</source>
        <translation>Ein Stapel darf höchstens %1 Bilder verwenden.</translation>
    </message>
    <message>
        <source>%1 gave a garbled answer. A kernel may have written outside its memory.</source>
        <translation>%1 gab eine verstümmelte Antwort. Vielleicht hat ein Kernel außerhalb seines Speichers geschrieben.</translation>
    </message>
    <message>
        <source>The worker</source>
        <translation>Der Worker</translation>
    </message>
    <message>
        <source>the compiler failed, with signal %1 (%2)</source>
        <translation>der Compiler schlug mit Signal %1 (%2) fehl</translation>
    </message>
    <message>
        <source>it exited with status %1</source>
        <translation>er endete mit Status %1</translation>
    </message>
    <message>
        <source>a segmentation fault, from reading or writing outside its memory</source>
        <translation>ein Speicherzugriffsfehler durch Lesen oder Schreiben außerhalb seines Speichers</translation>
    </message>
    <message>
        <source>the driver aborted, as some do when memory runs out</source>
        <translation>der Treiber brach ab, wie es manche bei Speichermangel tun</translation>
    </message>
    <message>
        <source>it was killed, from outside or for lack of memory</source>
        <translation>er wurde von außen oder wegen Speichermangels beendet</translation>
    </message>
    <message>
        <source>signal %1 (%2)</source>
        <translation>Signal %1 (%2)</translation>
    </message>
    <message>
        <source>Cannot start the worker: %1</source>
        <translation>Der Worker kann nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>(%1 more bytes were left out)</source>
        <translation>(%1 weitere Bytes wurden ausgelassen)</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>Stopped at the timeout of %1 s, while compiling.</source>
        <translation>Beim Zeitlimit von %1 s angehalten, während des Kompilierens.</translation>
    </message>
    <message>
        <source>Stopped at the timeout of %1 s.</source>
        <translation>Beim Zeitlimit von %1 s angehalten.</translation>
    </message>
    <message>
        <source>%1 crashed: %2.</source>
        <translation>%1 ist abgestürzt: %2.</translation>
    </message>
    <message>
        <source>the image&apos;s depth</source>
        <translation>die Farbtiefe des Bildes</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Kernel</source>
        <translation>Kernel öffnen</translation>
    </message>
    <message>
        <source>Save Kernel As</source>
        <translation>Kernel speichern unter</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no step that is switched on.</source>
        <translation>„%1“ hat keinen eingeschalteten Schritt.</translation>
    </message>
    <message>
        <source>%1 must be an object.</source>
        <translation>%1 muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>%1 must be a string.</source>
        <translation>%1 muss eine Zeichenkette sein.</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 muss eine Liste sein.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>%1 must be a list of strings.</source>
        <translation>%1 muss eine Liste von Zeichenketten sein.</translation>
    </message>
    <message>
        <source>%1 must be a string, a number or a list of numbers.</source>
        <translation>%1 muss eine Zeichenkette, eine Zahl oder eine Liste von Zahlen sein.</translation>
    </message>
    <message>
        <source>%1 has neither a &quot;filter&quot; nor a &quot;text&quot;.</source>
        <translation>%1 hat weder &quot;filter&quot; noch &quot;text&quot;.</translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is neither &quot;%1&quot; nor &quot;%2&quot;.</source>
        <translation>Ihr &quot;format&quot; ist weder &quot;%1&quot; noch &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>It is of format version %1, from a newer Lampwork. This one reads up to version %2.</source>
        <translation>Die Datei hat die Formatversion %1 und stammt von einem neueren Lampwork. Dieses liest bis Version %2.</translation>
    </message>
    <message>
        <source>It has no &quot;%1&quot;.</source>
        <translation>In der Datei fehlt &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Its JSON is damaged at line %1: %2.</source>
        <translation>Das JSON ist in Zeile %1 beschädigt: %2.</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;. %2</source>
        <translation>„%1“ kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not saved: it would be too large to open again. Save its longest kernels as files first.</source>
        <translation>„%1“ wurde nicht gespeichert: Die Datei wäre zu groß, um sie wieder zu öffnen. Speichern Sie zuerst die längsten Kernel als Dateien.</translation>
    </message>
    <message>
        <source>This kernel came with the file, and does not run until you have seen it.</source>
        <translation>Dieser Kernel kam mit der Datei und läuft erst, wenn Sie ihn gesehen haben.</translation>
    </message>
    <message>
        <source>The kernel %1 is missing, so its step does not run. %2</source>
        <translation>Der Kernel %1 fehlt, daher läuft sein Schritt nicht. %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>This image is too large for the clipboard. Save it as a file.</source>
        <translation>Dieses Bild ist für die Zwischenablage zu groß. Speichern Sie es als Datei.</translation>
    </message>
    <message>
        <source>There is no result, because a filter failed.</source>
        <translation>Es gibt kein Ergebnis, weil ein Filter fehlschlug.</translation>
    </message>
    <message>
        <source>A journal of unsaved work is damaged. It is kept as %1.</source>
        <translation>Ein Journal mit ungespeicherter Arbeit ist beschädigt. Es bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Unsaved work is not journalled: cannot lock a file in %1.</source>
        <translation>Ungespeicherte Arbeit wird nicht im Journal gesichert: In %1 lässt sich keine Datei sperren.</translation>
    </message>
    <message>
        <source>Unsaved work is not journalled: %1: %2.</source>
        <translation>Ungespeicherte Arbeit wird nicht im Journal gesichert: %1: %2.</translation>
    </message>
    <message>
        <source>A project has a stack of its own, and takes neither -f nor --recipe.</source>
        <translation>Ein Projekt hat seinen eigenen Stapel und nimmt weder -f noch --recipe an.</translation>
    </message>
    <message>
        <source>The window&apos;s GL context is on neither GLX nor EGL.</source>
        <translation>Der GL-Kontext des Fensters läuft weder über GLX noch über EGL.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>&amp;Go to Panel</source>
        <translation>Zum Be&amp;reich wechseln</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>&amp;Vorheriger Bereich</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Name the folder to export into, with -o.</source>
        <translation>Geben Sie mit -o den Ordner für den Export an.</translation>
    </message>
    <message>
        <source>Name a filter to export, with -f.</source>
        <translation>Geben Sie mit -f einen Filter an, der exportiert werden soll.</translation>
    </message>
    <message>
        <source>Nothing was written, since these files in &apos;%1&apos; would be replaced: %2. Choose another folder, or add --overwrite.</source>
        <translation>Es wurde nichts geschrieben, da diese Dateien in „%1“ ersetzt würden: %2. Wählen Sie einen anderen Ordner, oder fügen Sie --overwrite hinzu.</translation>
    </message>
    <message>
        <source>Exported the project for %1 to &apos;%2&apos;. Its README.md says how to build it.</source>
        <translation>Das Projekt für %1 wurde nach „%2“ exportiert. Seine README.md erklärt, wie es gebaut wird.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a file, and an export needs a folder.</source>
        <translation>„%1“ ist eine Datei, ein Export braucht aber einen Ordner.</translation>
    </message>
    <message>
        <source>The export would replace &apos;%1&apos;, which it is made from. Choose another folder.</source>
        <translation>Der Export würde „%1“ ersetzen, woraus er entsteht. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Cannot make the folder &apos;%1&apos;.</source>
        <translation>Der Ordner „%1“ kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is CUDA C++, so it can be exported for CUDA only.</source>
        <translation>„%1“ ist CUDA C++ und lässt sich daher nur für CUDA exportieren.</translation>
    </message>
    <message>
        <source>Two CUDA kernels of the stack define &apos;%1&apos;, and one program cannot hold both. Rename it in one of them.</source>
        <translation>Zwei CUDA-Kernel des Stapels definieren „%1“, und ein Programm kann nicht beide enthalten. Benennen Sie es in einem davon um.</translation>
    </message>
    <message>
        <source>There is no filter to export.</source>
        <translation>Es gibt keinen Filter zum Exportieren.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2. An exported program keeps whole numbers of up to 53 bits.</source>
        <translation>„%1“ ist %2. Ein exportiertes Programm hält ganze Zahlen nur bis 53 Bit.</translation>
    </message>
    <message>
        <source>An exported program cannot pass a &apos;%1&apos;.</source>
        <translation>Ein exportiertes Programm kann kein „%1“ übergeben.</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds above 0 and up to a million, not &apos;%1&apos;.</source>
        <translation>--timeout erwartet eine Anzahl Sekunden über 0 und bis zu einer Million, nicht „%1“.</translation>
    </message>
    <message>
        <source>One of %1</source>
        <translation>Einer von %1</translation>
    </message>
    <message>
        <source>Use its float form, such as M_PI_F or FLT_MAX</source>
        <translation>Verwenden Sie die float-Form, etwa M_PI_F oder FLT_MAX</translation>
    </message>
    <message>
        <source>&apos;%1&apos; runs past the image&apos;s edge or skips a barrier there, so the image&apos;s sides are extended to multiples of %2x%3.</source>
        <translation>„%1“ läuft über den Bildrand hinaus oder lässt dort eine Barriere aus, daher werden die Seiten des Bildes auf Vielfache von %2x%3 erweitert.</translation>
    </message>
    <message>
        <source>With this watch the pixel comes out differently, so the expression may be changing a variable.</source>
        <translation>Mit dieser Beobachtung fällt das Pixel anders aus; der Ausdruck ändert vielleicht eine Variable.</translation>
    </message>
    <message>
        <source>The expression crashed or did not end. The kernel runs without it.</source>
        <translation>Der Ausdruck ist abgestürzt oder endete nicht. Der Kernel läuft ohne ihn.</translation>
    </message>
    <message>
        <source>A work-item paints all its pixels with its last value.</source>
        <translation>Ein Work-Item färbt alle seine Pixel mit seinem letzten Wert.</translation>
    </message>
    <message>
        <source>Only one of a pixel&apos;s work-items is painted.</source>
        <translation>Nur eines der Work-Items eines Pixels wird dargestellt.</translation>
    </message>
    <message>
        <source>Each pixel shows its last value.</source>
        <translation>Jedes Pixel zeigt seinen letzten Wert.</translation>
    </message>
    <message>
        <source>Only the run for blue is painted.</source>
        <translation>Nur der Lauf für Blau wird dargestellt.</translation>
    </message>
    <message>
        <source>The kernel writes integers, which hide NaN, infinity and clipping. Watch the value before it is stored.</source>
        <translation>Der Kernel schreibt Ganzzahlen, die NaN, Unendlich und Abschneiden verbergen. Beobachten Sie den Wert vor dem Speichern.</translation>
    </message>
    <message>
        <source>The kernel works in place, which hides unwritten pixels.</source>
        <translation>Der Kernel überschreibt seine Eingabe, was ungeschriebene Pixel verbirgt.</translation>
    </message>
    <message>
        <source>Watch one expression at a time, or make a vector of several.</source>
        <translation>Beobachten Sie jeweils einen Ausdruck, oder bilden Sie aus mehreren einen Vektor.</translation>
    </message>
    <message>
        <source>The watched expression</source>
        <translation>Der beobachtete Ausdruck</translation>
    </message>
    <message>
        <source>%1 took too long, so what follows was given the image without it.</source>
        <translation>%1 dauerte zu lange, daher erhielt das Folgende das Bild ohne diesen Schritt.</translation>
    </message>
    <message>
        <source>Unedited presets were not checked, to leave the time to the other kernels: %1.</source>
        <translation>Unveränderte Presets wurden nicht geprüft, damit die Zeit den anderen Kerneln bleibt: %1.</translation>
    </message>
    <message>
        <source>This arose on the small %1 copy, and not in what was run of the real %2 image. If the kernel or its values need a larger image than the copy, it may not occur there.</source>
        <translation>Dies trat auf der kleinen Kopie von %1 auf, nicht in dem, was vom echten Bild von %2 ausgeführt wurde. Brauchen der Kernel oder seine Werte ein größeres Bild als die Kopie, tritt es dort vielleicht nicht auf.</translation>
    </message>
    <message>
        <source>It grows with the image, so write @reach in terms of &apos;width&apos; and &apos;height&apos;, or leave it out.</source>
        <translation>Sie wächst mit dem Bild; drücken Sie @reach daher mit &apos;width&apos; und &apos;height&apos; aus, oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>The measured reach is %1.</source>
        <translation>Die gemessene Reichweite ist %1.</translation>
    </message>
    <message>
        <source>If it follows a parameter, write that in place of the number.</source>
        <translation>Folgt sie einem Parameter, schreiben Sie diesen anstelle der Zahl.</translation>
    </message>
    <message>
        <source>Change its expression so that these values give at least %1.</source>
        <translation>Ändern Sie den Ausdruck so, dass diese Werte mindestens %1 ergeben.</translation>
    </message>
    <message>
        <source>the first and the last group at %1, not extended to whole groups, for barriers</source>
        <translation>die erste und die letzte Gruppe bei %1, nicht auf ganze Gruppen erweitert, auf Barrieren</translation>
    </message>
    <message>
        <source>%1 This was in Oclgrind, on a %2 image.</source>
        <translation>%1 Das geschah in Oclgrind, auf einem Bild von %2.</translation>
    </message>
    <message>
        <source>Lampwork&apos;s ordinary runs hide this, by extending the image to whole groups.</source>
        <translation>Lampworks gewöhnliche Läufe verbergen das, weil sie das Bild auf ganze Gruppen erweitern.</translation>
    </message>
    <message>
        <source>Out-of-bounds read of &apos;%1&apos; at (%2, %3); the valid range is (0, 0) to (%4, %5).</source>
        <translation>Lesezugriff außerhalb der Grenzen auf &apos;%1&apos; bei (%2, %3); gültig ist (0, 0) bis (%4, %5).</translation>
    </message>
    <message>
        <source>Out-of-bounds write to &apos;%1&apos; at (%2, %3); the valid range is (0, 0) to (%4, %5).</source>
        <translation>Schreibzugriff außerhalb der Grenzen auf &apos;%1&apos; bei (%2, %3); gültig ist (0, 0) bis (%4, %5).</translation>
    </message>
    <message>
        <source>An uninitialised value goes into the result, or into a place to read or write.</source>
        <translation>Ein nicht initialisierter Wert geht in das Ergebnis oder in eine Lese- oder Schreibposition ein.</translation>
    </message>
    <message>
        <source>An uninitialised value is given to a built-in function.</source>
        <translation>Ein nicht initialisierter Wert wird einer eingebauten Funktion übergeben.</translation>
    </message>
    <message>
        <source>%1 This was on the ordinary device, while the reach was measured at %2x%3. The checked runs did not meet the fault, so its line is unknown; another image or &apos;lampwork debug --timeout&apos; may find it.</source>
        <translation>%1 Das geschah auf dem gewöhnlichen Gerät, während die Reichweite bei %2x%3 gemessen wurde. Die Prüfläufe stießen nicht auf den Fehler, daher ist seine Zeile unbekannt; ein anderes Bild oder &apos;lampwork debug --timeout&apos; findet sie vielleicht.</translation>
    </message>
    <message>
        <source>The compiler sees &apos;%1&apos; read on line %2 without having been set.</source>
        <translation>Der Compiler sieht, dass &apos;%1&apos; in Zeile %2 gelesen wird, ohne gesetzt worden zu sein.</translation>
    </message>
    <message>
        <source>Cannot tell whether &apos;%1&apos; is done: its record &apos;%2&apos; is unreadable, or from a newer Lampwork.</source>
        <translation>Ob „%1“ erledigt ist, lässt sich nicht feststellen: Der Vermerk „%2“ ist unlesbar oder stammt von einem neueren Lampwork.</translation>
    </message>
    <message>
        <source>Cannot keep the record of &apos;%1&apos; in &apos;%2&apos;: %3.</source>
        <translation>Der Vermerk zu „%1“ kann nicht in „%2“ abgelegt werden: %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed while the batch was saving it, and counts as done.</source>
        <translation>„%1“ wurde geändert, während die Stapelverarbeitung die Datei speicherte, und gilt als erledigt.</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %n other file(s).</source>
        <translation>
            <numerusform>%n andere Datei wurde übergangen.</numerusform>
            <numerusform>%n andere Dateien wurden übergangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n file(s) for earlier results, not for inputs.</source>
        <translation>
            <numerusform>%n Datei wurde als früheres Ergebnis gewertet, nicht als Eingabe.</numerusform>
            <numerusform>%n Dateien wurden als frühere Ergebnisse gewertet, nicht als Eingaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an input, and would be replaced.</source>
        <translation>„%1“ ist eine Eingabe und würde ersetzt.</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: it leads to a name that is not UTF-8.</source>
        <translation>„%1“ kann nicht geschrieben werden: Der Pfad führt zu einem Namen, der kein UTF-8 ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be replaced, and is inside a folder that the batch reads.</source>
        <translation>„%1“ würde ersetzt und liegt in einem Ordner, den die Stapelverarbeitung liest.</translation>
    </message>
    <message>
        <source>Write elsewhere, or add --in-place or --overwrite to replace it.</source>
        <translation>Schreiben Sie an einen anderen Ort, oder erlauben Sie das Ersetzen mit --in-place oder --overwrite.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) as done already.</source>
        <translation>
            <numerusform>%n Datei wurde als bereits erledigt übersprungen.</numerusform>
            <numerusform>%n Dateien wurden als bereits erledigt übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>--metadata is all or none, not &apos;%1&apos;.</source>
        <translation>--metadata ist all oder none, nicht „%1“.</translation>
    </message>
    <message>
        <source>--background takes a colour such as 1,0.5,0 or #ff8000 or black, not &apos;%1&apos;.</source>
        <translation>--background erwartet eine Farbe wie 1,0.5,0 oder #ff8000 oder black, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 did not start (%2)</source>
        <translation>%1 ist nicht gestartet (%2)</translation>
    </message>
    <message>
        <source>its decoder crashed (%1)</source>
        <translation>der Decoder ist abgestürzt (%1)</translation>
    </message>
    <message>
        <source>its decoder ended with status %1</source>
        <translation>der Decoder endete mit Status %1</translation>
    </message>
    <message>
        <source>%1-bit samples of format %2</source>
        <translation>%1-Bit-Werte im Format %2</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>die %1-Farben</translation>
    </message>
    <message>
        <source>The colour profile cannot be used, so colours are taken as sRGB.</source>
        <translation>Das Farbprofil ist nicht verwendbar, daher gelten die Farben als sRGB.</translation>
    </message>
    <message>
        <source>a colour profile that cannot be used</source>
        <translation>ein nicht verwendbares Farbprofil</translation>
    </message>
    <message>
        <source>samples of type &apos;%1&apos;</source>
        <translation>Werte vom Typ „%1“</translation>
    </message>
    <message>
        <source>light in transparent pixels</source>
        <translation>das Licht in transparenten Pixeln</translation>
    </message>
    <message>
        <source>Its position on the map was left out, since the picture had to be turned.</source>
        <translation>Die Position auf der Karte wurde weggelassen, da das Bild gedreht werden musste.</translation>
    </message>
    <message>
        <source>its position on the map</source>
        <translation>die Position auf der Karte</translation>
    </message>
    <message numerus="yes">
        <source>%n further page(s) or frame(s)</source>
        <translation>
            <numerusform>%n weitere Seite oder weiteres Einzelbild</numerusform>
            <numerusform>%n weitere Seiten oder Einzelbilder</numerusform>
        </translation>
    </message>
    <message>
        <source>this variant of the format is unsupported (%1)</source>
        <translation>diese Variante des Formats wird nicht unterstützt (%1)</translation>
    </message>
    <message>
        <source>an unknown block, %1</source>
        <translation>einen unbekannten Block (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s) after its picture</source>
        <translation>
            <numerusform>%n Byte hinter dem Bild</numerusform>
            <numerusform>%n Bytes hinter dem Bild</numerusform>
        </translation>
    </message>
    <message>
        <source>the name or type of %1</source>
        <translation>den Namen oder Typ von %1</translation>
    </message>
    <message>
        <source>pixels outside its display window</source>
        <translation>die Pixel außerhalb des Anzeigefensters</translation>
    </message>
    <message>
        <source>its place on a larger canvas</source>
        <translation>die Lage auf einer größeren Leinwand</translation>
    </message>
    <message>
        <source>deep pixels</source>
        <translation>Deep-Pixel</translation>
    </message>
    <message>
        <source>a sequence without a still picture</source>
        <translation>eine Sequenz ohne Standbild</translation>
    </message>
    <message>
        <source>libjxl cannot decode it, and gives no reason</source>
        <translation>libjxl kann die Datei nicht dekodieren und nennt keinen Grund</translation>
    </message>
    <message>
        <source>The file has further pictures. The first was used.</source>
        <translation>Die Datei enthält weitere Bilder. Das erste wurde verwendet.</translation>
    </message>
    <message>
        <source>Its %1 is damaged, and was left out.</source>
        <translation>Die %1-Daten sind beschädigt und wurden weggelassen.</translation>
    </message>
    <message>
        <source>damaged %1</source>
        <translation>beschädigte %1-Daten</translation>
    </message>
    <message>
        <source>a description of its layout</source>
        <translation>eine Beschreibung des Aufbaus</translation>
    </message>
    <message>
        <source>the TIFF tag %1</source>
        <translation>das TIFF-Tag %1</translation>
    </message>
    <message>
        <source>pictures in subdirectories</source>
        <translation>die Bilder in Unterverzeichnissen</translation>
    </message>
    <message>
        <source>a camera&apos;s raw data that LibRaw does not know</source>
        <translation>Rohdaten einer Kamera, die LibRaw nicht kennt</translation>
    </message>
    <message>
        <source>compression %1</source>
        <translation>Kompression %1</translation>
    </message>
    <message>
        <source>replacing it would lose %1. Save the result as a new file</source>
        <translation>beim Ersetzen würde die Datei %1 verlieren. Speichern Sie das Ergebnis als neue Datei</translation>
    </message>
    <message>
        <source>it is not in the format that its name says, and its own cannot be written</source>
        <translation>die Datei hat nicht das Format, das ihr Name angibt, und ihr eigenes kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>its depth</source>
        <translation>die Farbtiefe</translation>
    </message>
    <message>
        <source>The file was saved without %1.</source>
        <translation>Die Datei wurde ohne %1 gespeichert.</translation>
    </message>
    <message>
        <source>Colours were converted to sRGB, since %1 is written without an ICC profile.</source>
        <translation>Die Farben wurden in sRGB umgewandelt, da %1 ohne ICC-Profil geschrieben wird.</translation>
    </message>
    <message>
        <source>The tone curve was undone, since %1 holds linear light.</source>
        <translation>Die Tonwertkurve wurde herausgerechnet, da %1 lineares Licht speichert.</translation>
    </message>
    <message>
        <source>The picture was laid over a background, since %1 is written without alpha.</source>
        <translation>Das Bild wurde auf einen Hintergrund gelegt, da %1 ohne Alpha geschrieben wird.</translation>
    </message>
    <message>
        <source>its scale and offset</source>
        <translation>den Maßstab und den Versatz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may move pixels. If it does not, add &apos;// @distorts no&apos; to it</source>
        <translation>„%1“ verschiebt möglicherweise Pixel. Falls nicht, ergänzen Sie dort „// @distorts no“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; distorts the picture</source>
        <translation>„%1“ verzerrt das Bild</translation>
    </message>
    <message>
        <source>its position on the map (%1)</source>
        <translation>die Position auf der Karte (%1)</translation>
    </message>
    <message>
        <source>its pixel size (%1)</source>
        <translation>die Pixelgröße (%1)</translation>
    </message>
    <message>
        <source>its position on the map (only TIFF holds one)</source>
        <translation>die Position auf der Karte (nur TIFF speichert sie)</translation>
    </message>
    <message>
        <source>its pixel size (%1 cannot hold it)</source>
        <translation>die Pixelgröße (%1 kann sie nicht speichern)</translation>
    </message>
    <message>
        <source>its maker note</source>
        <translation>die Herstellerdaten (MakerNote)</translation>
    </message>
    <message>
        <source>its %1 (%2 has no room for it)</source>
        <translation>die %1-Daten (%2 hat dafür keinen Platz)</translation>
    </message>
    <message>
        <source>what only %1 holds, such as comments</source>
        <translation>die nur in %1 speicherbaren Angaben (etwa Kommentare)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not UTF-8, which every name on the command line has to be.</source>
        <translation>„%1“ ist kein UTF-8, was jeder Name auf der Befehlszeile sein muss.</translation>
    </message>
    <message>
        <source>Line %1 has bytes that are not UTF-8. Save the file as UTF-8.</source>
        <translation>Zeile %1 enthält Bytes, die kein UTF-8 sind. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you opened or saved it here. Overwriting it discards those changes.</source>
        <translation>%1 wurde auf dem Datenträger geändert, seit Sie die Datei hier geöffnet oder gespeichert haben. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>Speichern &amp;unter...</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>%1 needs image files that have gone:</source>
        <translation>%1 benötigt Bilddateien, die nicht mehr vorhanden sind:</translation>
    </message>
    <message>
        <source>Their pixels are still in this window, and can be written beside it.</source>
        <translation>Ihre Pixel sind noch in diesem Fenster und können neben dem Projekt gespeichert werden.</translation>
    </message>
    <message>
        <source>&amp;Keep the Pixels</source>
        <translation>Pixel &amp;behalten</translation>
    </message>
    <message>
        <source>Save &amp;Without Them</source>
        <translation>&amp;Ohne sie speichern</translation>
    </message>
    <message>
        <source>its extended attribute %1</source>
        <translation>das erweiterte Attribut %1</translation>
    </message>
    <message>
        <source>its group</source>
        <translation>die Gruppe</translation>
    </message>
    <message>
        <source>its owner</source>
        <translation>den Eigentümer</translation>
    </message>
    <message>
        <source>The keyword &apos;%1&apos; is not supported.</source>
        <translation>Das Schlüsselwort „%1“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>This range contradicts DOMAIN_MIN and DOMAIN_MAX. Keep one of the two.</source>
        <translation>Dieser Bereich widerspricht DOMAIN_MIN und DOMAIN_MAX. Behalten Sie nur eine der beiden Angaben.</translation>
    </message>
    <message>
        <source>This header seems to put the output first. Head the two columns &apos;input,output&apos; or &apos;output,input&apos;.</source>
        <translation>Diese Kopfzeile scheint die Ausgabe zuerst zu nennen. Beschriften Sie die beiden Spalten mit „input,output“ oder „output,input“.</translation>
    </message>
    <message>
        <source>@%1 takes the lowest and the highest value, not &apos;%2&apos;.</source>
        <translation>@%1 erwartet den kleinsten und den größten Wert, nicht „%2“.</translation>
    </message>
    <message>
        <source>@slider must lie within @range.</source>
        <translation>@slider muss innerhalb von @range liegen.</translation>
    </message>
    <message>
        <source>This comment is not UTF-8, and ends in a byte that may be a backslash, which would hide the next line. Save the file as UTF-8.</source>
        <translation>Dieser Kommentar ist kein UTF-8 und endet mit einem Byte, das ein Backslash sein könnte, der die nächste Zeile verbergen würde. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>it is a binary file, or text that must be saved as UTF-8</source>
        <translation>es ist eine Binärdatei oder Text, der als UTF-8 gespeichert werden muss</translation>
    </message>
    <message>
        <source>it is a binary file or damaged %1</source>
        <translation>es ist eine Binärdatei oder beschädigtes %1</translation>
    </message>
    <message>
        <source>This has bytes that are not UTF-8. Save the file as UTF-8.</source>
        <translation>Hier stehen Bytes, die kein UTF-8 sind. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>its marked faces</source>
        <translation>die markierten Gesichter</translation>
    </message>
    <message>
        <source>a box that states no length</source>
        <translation>eine Box ohne Längenangabe</translation>
    </message>
    <message>
        <source>its sound or depth map</source>
        <translation>den Ton oder die Tiefenkarte</translation>
    </message>
    <message>
        <source>its scale of 0 to %1</source>
        <translation>die Skala von 0 bis %1</translation>
    </message>
    <message>
        <source>its OME-XML</source>
        <translation>das OME-XML</translation>
    </message>
    <message>
        <source>a sparse file, with empty tiles</source>
        <translation>eine Sparse-Datei mit leeren Kacheln</translation>
    </message>
    <message>
        <source>the numbers of its palette&apos;s colours</source>
        <translation>die Nummern der Palettenfarben</translation>
    </message>
    <message>
        <source>its sensor model (RPC)</source>
        <translation>das Sensormodell (RPC)</translation>
    </message>
    <message>
        <source>grey with alpha</source>
        <translation>Grau mit Alpha</translation>
    </message>
    <message>
        <source>%1 Running on %2 instead.</source>
        <translation>%1 Stattdessen wird %2 verwendet.</translation>
    </message>
    <message>
        <source>Try this: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Or this: %1</source>
        <translation>Oder: %1</translation>
    </message>
    <message>
        <source>A driver crashed or hung while the display paths were tried.</source>
        <translation>Beim Prüfen der Anzeigewege ist ein Treiber abgestürzt oder hängen geblieben.</translation>
    </message>
    <message>
        <source>There is no display, so no display path was tried.</source>
        <translation>Es gibt keine Anzeige, daher wurde kein Anzeigeweg geprüft.</translation>
    </message>
    <message>
        <source>None. %1</source>
        <translation>Keiner. %1</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver from Debian&apos;s non-free component, and restart the machine.</source>
        <translation>Installieren Sie NVIDIAs Treiber aus Debians Bereich non-free und starten Sie den Rechner neu.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver from RPM Fusion, and restart the machine.</source>
        <translation>Installieren Sie NVIDIAs Treiber aus RPM Fusion und starten Sie den Rechner neu.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver, and restart the machine.</source>
        <translation>Installieren Sie NVIDIAs Treiber und starten Sie den Rechner neu.</translation>
    </message>
    <message>
        <source>Install NVRTC.</source>
        <translation>Installieren Sie NVRTC.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s OpenCL.</source>
        <translation>Installieren Sie NVIDIAs OpenCL.</translation>
    </message>
    <message>
        <source>Install a newer OpenCL driver from the device&apos;s maker.</source>
        <translation>Installieren Sie einen neueren OpenCL-Treiber des Herstellers.</translation>
    </message>
    <message>
        <source>Install ROCm&apos;s OpenCL.</source>
        <translation>Installieren Sie das OpenCL von ROCm.</translation>
    </message>
    <message>
        <source>%1 hides it.</source>
        <translation>%1 verbirgt sie.</translation>
    </message>
    <message>
        <source>Clear that variable.</source>
        <translation>Löschen Sie diese Variable.</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not list it.</source>
        <translation>Der NVIDIA-Treiber führt sie nicht auf.</translation>
    </message>
    <message>
        <source>After a suspend, load the driver&apos;s module again.</source>
        <translation>Laden Sie nach einem Ruhezustand das Modul des Treibers neu.</translation>
    </message>
    <message>
        <source>After an update of the driver, restart the machine.</source>
        <translation>Starten Sie nach einer Aktualisierung des Treibers den Rechner neu.</translation>
    </message>
    <message>
        <source>It is set aside for a virtual machine.</source>
        <translation>Sie ist für eine virtuelle Maschine reserviert.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is not loaded.</source>
        <translation>NVIDIAs Treiber ist nicht geladen.</translation>
    </message>
    <message>
        <source>The system has loaded no driver for it.</source>
        <translation>Das System hat keinen Treiber dafür geladen.</translation>
    </message>
    <message>
        <source>Install its firmware, and restart the machine.</source>
        <translation>Installieren Sie ihre Firmware und starten Sie den Rechner neu.</translation>
    </message>
    <message>
        <source>You may not open %1.</source>
        <translation>Sie dürfen %1 nicht öffnen.</translation>
    </message>
    <message>
        <source>Join the group that may, and log in again.</source>
        <translation>Treten Sie der berechtigten Gruppe bei und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers it.</source>
        <translation>Kein OpenCL-Treiber bietet sie an.</translation>
    </message>
    <message>
        <source>Let OpenCL find all the drivers that are installed.</source>
        <translation>Lassen Sie OpenCL alle installierten Treiber finden.</translation>
    </message>
    <message>
        <source>Install PoCL.</source>
        <translation>Installieren Sie PoCL.</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 ist nicht nutzbar. %2</translation>
    </message>
    <message>
        <source>%1 works: --device %2</source>
        <translation>%1 funktioniert: --device %2</translation>
    </message>
    <message>
        <source>Launches are kept short, since it may drive a display.</source>
        <translation>Kernel-Aufrufe werden kurz gehalten, da sie einen Bildschirm betreiben könnte.</translation>
    </message>
    <message>
        <source>Display path: %1</source>
        <translation>Anzeigeweg: %1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, an %2</translation>
    </message>
    <message>
        <source>%1, at %2 with the driver %3</source>
        <translation>%1, an %2 mit dem Treiber %3</translation>
    </message>
    <message>
        <source>Unless told otherwise, Lampwork runs on %1.</source>
        <translation>Ohne andere Angabe läuft Lampwork auf %1.</translation>
    </message>
    <message>
        <source>No device works.</source>
        <translation>Kein Gerät funktioniert.</translation>
    </message>
    <message>
        <source>This machine has no GPU that Lampwork can see.</source>
        <translation>Dieser Rechner hat keine GPU, die Lampwork sehen kann.</translation>
    </message>
    <message>
        <source>Install or update the graphics driver. With Mesa, LIBGL_ALWAYS_SOFTWARE=1 draws the window on the CPU. &apos;lampwork apply&apos; works without OpenGL.</source>
        <translation>Installieren oder aktualisieren Sie den Grafiktreiber. Mit Mesa zeichnet LIBGL_ALWAYS_SOFTWARE=1 das Fenster auf der CPU. &apos;lampwork apply&apos; funktioniert ohne OpenGL.</translation>
    </message>
    <message>
        <source>NVRTC %1 is too old: Lampwork needs 11.7 or newer.</source>
        <translation>NVRTC %1 ist zu alt: Lampwork braucht 11.7 oder neuer.</translation>
    </message>
    <message>
        <source>%1 cannot be used through %2. %3</source>
        <translation>%1 ist über %2 nicht nutzbar. %3</translation>
    </message>
    <message>
        <source>The compiler does not say whether it defines &apos;%1&apos;: %2</source>
        <translation>Der Compiler sagt nicht, ob er &apos;%1&apos; definiert: %2</translation>
    </message>
    <message>
        <source>It built no trial kernel in %1 s.</source>
        <translation>In %1 s wurde kein Probe-Kernel übersetzt.</translation>
    </message>
    <message>
        <source>It cannot build a trial kernel: %1</source>
        <translation>Ein Probe-Kernel lässt sich nicht übersetzen: %1</translation>
    </message>
    <message>
        <source>Its driver crashed while building a trial kernel.</source>
        <translation>Der Treiber ist beim Übersetzen eines Probe-Kernels abgestürzt.</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>display path</comment>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>The window needs OpenGL 3.3, and the graphics driver offers only this: %1.</source>
        <translation>Das Fenster braucht OpenGL 3.3, und der Grafiktreiber bietet nur dies: %1.</translation>
    </message>
    <message>
        <source>The window needs OpenGL 3.3, and no OpenGL context could be made on Qt&apos;s platform &apos;%1&apos;.</source>
        <translation>Das Fenster braucht OpenGL 3.3, und auf Qts Plattform &apos;%1&apos; ließ sich kein OpenGL-Kontext anlegen.</translation>
    </message>
    <message>
        <source>This needs %1 work-items in the third dimension, and the limit is %2.</source>
        <translation>Das braucht %1 Work-Items in der dritten Dimension, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>This image needs %1 groups in the second dimension, and the limit is %2. To be launched in parts, the kernel must take its place from blockIdx or get_global_id.</source>
        <translation>Dieses Bild braucht %1 Gruppen in der zweiten Dimension, und die Grenze ist %2. Um in Teilen zu laufen, muss der Kernel seine Position aus blockIdx oder get_global_id nehmen.</translation>
    </message>
    <message>
        <source>On %1, local memory without a given size gets %2 bytes less, beside the kernel&apos;s own arrays.</source>
        <translation>Auf %1 erhält lokaler Speicher ohne Größenangabe neben den eigenen Arrays des Kernels %2 Bytes weniger.</translation>
    </message>
    <message>
        <source>Its driver, %1, has OpenCL %2, and Lampwork needs 1.2.</source>
        <translation>Der Treiber, %1, hat OpenCL %2, und Lampwork braucht 1.2.</translation>
    </message>
    <message>
        <source>Its driver, %1, has no compiler.</source>
        <translation>Der Treiber, %1, hat keinen Compiler.</translation>
    </message>
    <message>
        <source>Device %1</source>
        <translation>Gerät %1</translation>
    </message>
    <message>
        <source>&apos;lampwork doctor&apos; says what to install.</source>
        <translation>&apos;lampwork doctor&apos; sagt, was zu installieren ist.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own build of NVRTC, and add the export line to ~/.profile.</source>
        <translation>Installieren Sie NVIDIAs eigenes NVRTC-Paket und tragen Sie die export-Zeile in ~/.profile ein.</translation>
    </message>
    <message>
        <source>Use rusticl, which is Mesa&apos;s OpenCL, and add the export line to ~/.profile.</source>
        <translation>Verwenden Sie rusticl, das OpenCL von Mesa, und tragen Sie die export-Zeile in ~/.profile ein.</translation>
    </message>
    <message>
        <source>Install Intel&apos;s OpenCL, which serves its GPUs from Broadwell on.</source>
        <translation>Installieren Sie Intels OpenCL, das Intels GPUs ab Broadwell unterstützt.</translation>
    </message>
    <message>
        <source>Build Lampwork again, with the CUDA headers.</source>
        <translation>Bauen Sie Lampwork neu, mit den CUDA-Headern.</translation>
    </message>
    <message>
        <source>It runs on the old radeon driver, which ROCm does not support.</source>
        <translation>Sie läuft mit dem alten Treiber radeon, den ROCm nicht unterstützt.</translation>
    </message>
    <message>
        <source>PoCL is installed. Install it afresh, and see that its cache folder can be written.</source>
        <translation>PoCL ist installiert. Installieren Sie es neu und prüfen Sie, ob sein Cache-Ordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>No driver offers %1; &apos;lampwork doctor&apos; says what to install.</source>
        <translation>Kein Treiber bietet %1 an; &apos;lampwork doctor&apos; sagt, was zu installieren ist.</translation>
    </message>
    <message>
        <source>This kernel cannot be launched in parts, so a long run may freeze the display.</source>
        <translation>Dieser Kernel kann nicht in Teilen laufen, daher kann ein langer Lauf die Anzeige einfrieren.</translation>
    </message>
    <message>
        <source>The code suggests groups of %1x%2, which are too large for this device.</source>
        <translation>Der Code legt Gruppen von %1x%2 nahe, die für dieses Gerät zu groß sind.</translation>
    </message>
    <message>
        <source>--recipe is a whole stack. Give it once, and without -f or a filter&apos;s options.</source>
        <translation>--recipe ist ein ganzer Stapel. Geben Sie es einmal an, ohne -f und ohne Optionen eines Filters.</translation>
    </message>
    <message>
        <source>%1 belongs to a filter. Name one with -f.</source>
        <translation>%1 gehört zu einem Filter. Nennen Sie einen mit -f.</translation>
    </message>
    <message>
        <source>--depth is 8, 16 or float, not &apos;%1&apos;.</source>
        <translation>--depth ist 8, 16 oder float, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 bands</source>
        <translation>%1 Bänder</translation>
    </message>
    <message numerus="yes">
        <source>%n subsampled channel(s) could not be read.</source>
        <translation>
            <numerusform>%n unterabgetasteter Kanal konnte nicht gelesen werden.</numerusform>
            <numerusform>%n unterabgetastete Kanäle konnten nicht gelesen werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subsampled channel(s)</source>
        <translation>
            <numerusform>%n unterabgetasteter Kanal</numerusform>
            <numerusform>%n unterabgetastete Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>Some pixels lack data in only some bands. Filters take the value that marks those as a measurement.</source>
        <translation>Manchen Pixeln fehlen Daten nur in einigen Bändern. Filter halten den Wert, der das kennzeichnet, für einen Messwert.</translation>
    </message>
    <message>
        <source>its showing of zero as white</source>
        <translation>die Darstellung von null als Weiß</translation>
    </message>
    <message>
        <source>Whole numbers beyond %1 were rounded to 32-bit floats. TIFF holds them exactly.</source>
        <translation>Ganze Zahlen über %1 wurden auf 32-Bit-Gleitkommazahlen gerundet. TIFF speichert sie genau.</translation>
    </message>
    <message>
        <source>Its numbers reach %1, and were clamped to 0..%2. TIFF holds them all.</source>
        <translation>Die Zahlen reichen bis %1 und wurden auf 0..%2 begrenzt. TIFF speichert sie alle.</translation>
    </message>
    <message numerus="yes">
        <source>%n band(s) besides the picture were left out, since %1 cannot hold them. TIFF and OpenEXR can.</source>
        <translation>
            <numerusform>%n Band neben dem Bild wurde weggelassen, da %1 es nicht speichern kann. TIFF und OpenEXR können es.</numerusform>
            <numerusform>%n Bänder neben dem Bild wurden weggelassen, da %1 sie nicht speichern kann. TIFF und OpenEXR können es.</numerusform>
        </translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, no step that is switched on leads to the result.</source>
        <translation>In „%1“ führt kein eingeschalteter Schritt zum Ergebnis.</translation>
    </message>
    <message>
        <source>%1 must be &quot;@input&quot; or the &quot;@NAME&quot; of an earlier step.</source>
        <translation>%1 muss &quot;@input&quot; oder der &quot;@NAME&quot; eines früheren Schritts sein.</translation>
    </message>
    <message>
        <source>A step&apos;s &quot;%1&quot; has no effect, since the file does not say &quot;version&quot;: 2.</source>
        <translation>Das &quot;%1&quot; eines Schritts hat keine Wirkung, da in der Datei nicht &quot;version&quot;: 2 steht.</translation>
    </message>
    <message>
        <source>Its &quot;depth&quot; must be 8, 16 or &quot;float&quot;.</source>
        <translation>&quot;depth&quot; muss 8, 16 oder &quot;float&quot; sein.</translation>
    </message>
    <message>
        <source>The name needs a letter or a digit.</source>
        <translation>Der Name braucht einen Buchstaben oder eine Ziffer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 already. Choose another name.</source>
        <translation>„%1“ ist bereits %2. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The filter would not run.</source>
        <translation>Der Filter würde nicht laufen.</translation>
    </message>
    <message>
        <source>%1 now uses @%2 in place of @%3.</source>
        <translation>%1 verwendet jetzt @%2 statt @%3.</translation>
    </message>
    <message>
        <source>A later step uses this one, so it needs a name.</source>
        <translation>Ein späterer Schritt verwendet diesen, daher braucht er einen Namen.</translation>
    </message>
    <message>
        <source>A name has letters, digits, &apos;-&apos; and &apos;_&apos;, and &apos;input&apos; is the image itself.</source>
        <translation>Ein Name besteht aus Buchstaben, Ziffern, „-“ und „_“, und „input“ ist das Bild selbst.</translation>
    </message>
    <message>
        <source>Another step is called &apos;%1&apos;.</source>
        <translation>Ein anderer Schritt heißt „%1“.</translation>
    </message>
    <message>
        <source>%1 now starts from @%2.</source>
        <translation>%1 geht jetzt von @%2 aus.</translation>
    </message>
    <message>
        <source>The name @%1 was taken, so the new step is @%2.</source>
        <translation>Der Name @%1 war vergeben, daher heißt der neue Schritt @%2.</translation>
    </message>
    <message>
        <source>This filter is made of others. Tune each of those.</source>
        <translation>Dieser Filter besteht aus anderen. Optimieren Sie jeden davon einzeln.</translation>
    </message>
    <message>
        <source>The measured reach is %1, but the declared one is %2, so tiles would be made twice.</source>
        <translation>Die gemessene Reichweite ist %1, die angegebene aber %2, daher würden Kacheln zweimal berechnet.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; takes no picture, so it cannot be an earlier result.</source>
        <translation>%1: „%2“ nimmt kein Bild an und kann daher kein früheres Ergebnis sein.</translation>
    </message>
    <message>
        <source>%1: Its mask could not be read.</source>
        <translation>%1: Die Maske konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 uses &apos;@%2&apos;, which is made by step %3. Only earlier results can be used.</source>
        <translation>%1 verwendet „@%2“, das erst Schritt %3 erzeugt. Nur frühere Ergebnisse sind verwendbar.</translation>
    </message>
    <message>
        <source>%1 uses &apos;@%2&apos;, and no step has that name.</source>
        <translation>%1 verwendet „@%2“, aber kein Schritt heißt so.</translation>
    </message>
    <message>
        <source>Name a result with --as, or write a file of that name as &apos;./@%1&apos;.</source>
        <translation>Benennen Sie ein Ergebnis mit --as, oder schreiben Sie eine Datei dieses Namens als „./@%1“.</translation>
    </message>
    <message>
        <source>%1 cannot be called &apos;%2&apos;. A name has letters, digits, &apos;-&apos; and &apos;_&apos;, and &apos;input&apos; is the image itself.</source>
        <translation>%1 kann nicht „%2“ heißen. Ein Name besteht aus Buchstaben, Ziffern, „-“ und „_“, und „input“ ist das Bild selbst.</translation>
    </message>
    <message>
        <source>%1 cannot be called &apos;%2&apos;, since step %3 is.</source>
        <translation>%1 kann nicht „%2“ heißen, da Schritt %3 so heißt.</translation>
    </message>
    <message>
        <source>Step %1 (%2)</source>
        <translation>Schritt %1 (%2)</translation>
    </message>
    <message>
        <source>%1 changes the size of the picture, so it can have no mask and no opacity.</source>
        <translation>%1 ändert die Größe des Bildes und kann daher weder Maske noch Deckkraft haben.</translation>
    </message>
    <message>
        <source>%1: Its mask is %2, and its input is %3. They must be of one size.</source>
        <translation>%1: Die Maske ist %2 groß, die Eingabe %3. Beide müssen gleich groß sein.</translation>
    </message>
    <message>
        <source>%1: Its mask must be as large as its input.</source>
        <translation>%1: Die Maske muss so groß sein wie die Eingabe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was given another number of values than it takes.</source>
        <translation>„%1“ hat eine andere Zahl von Werten erhalten, als es annimmt.</translation>
    </message>
    <message>
        <source>A pointer into an image cannot be followed from here. To run it in tiles, keep each in a variable of its own, and only index it, add to it or pass it to plain functions.</source>
        <translation>Ein Zeiger in ein Bild lässt sich ab hier nicht verfolgen. Für Kacheln muss jeder in einer eigenen Variablen stehen und darf nur indiziert, verschoben oder an einfache Funktionen übergeben werden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has another size written into its code.</source>
        <translation>Im Code von „%1“ steht eine andere Größe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a square image.</source>
        <translation>„%1“ braucht ein quadratisches Bild.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be as large as the input.</source>
        <translation>„%1“ muss so groß sein wie die Eingabe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stops after %2 work-items.</source>
        <translation>„%1“ hört nach %2 Work-Items auf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a length, and must not be 0.</source>
        <translation>„%1“ ist eine Länge und darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>This image is too large for &apos;%1&apos;.</source>
        <translation>Dieses Bild ist zu groß für „%1“.</translation>
    </message>
    <message>
        <source>@%1 has no effect on &apos;%2&apos; here.</source>
        <translation>@%1 hat hier keine Wirkung auf „%2“.</translation>
    </message>
    <message>
        <source>The range must lie within the step&apos;s own, from %1 to %2.</source>
        <translation>Der Bereich muss innerhalb dessen des Schritts liegen, von %1 bis %2.</translation>
    </message>
    <message>
        <source>Give it another @default.</source>
        <translation>Geben Sie ein anderes @default an.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>@step takes a filter and then its options, as in &apos;@step gaussian -p sigma=2&apos;.</source>
        <translation>@step erwartet einen Filter und dann dessen Optionen, etwa „@step gaussian -p sigma=2“.</translation>
    </message>
    <message>
        <source>A @step line has one filter and its options, and no use for &apos;%1&apos;.</source>
        <translation>Eine @step-Zeile enthält einen Filter und dessen Optionen; „%1“ gehört nicht dazu.</translation>
    </message>
    <message>
        <source>@step starts a line of its own, after &apos;//&apos;.</source>
        <translation>@step beginnt eine eigene Zeile, nach „//“.</translation>
    </message>
    <message>
        <source>@%1 has no effect on a filter that is made of steps.</source>
        <translation>@%1 hat keine Wirkung auf einen Filter, der aus Schritten besteht.</translation>
    </message>
    <message>
        <source>-I and -D have no effect on the preset &apos;%1&apos;.</source>
        <translation>-I und -D haben keine Wirkung auf die Vorgabe „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be a step of itself.</source>
        <translation>„%1“ wäre ein Schritt von sich selbst.</translation>
    </message>
    <message>
        <source>Filters that are made of steps may be nested at most %1 deep.</source>
        <translation>Filter aus Schritten dürfen höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; has errors.</source>
        <translation>Der Schritt „%1“ hat Fehler.</translation>
    </message>
    <message>
        <source>A filter may have at most %1 steps in all.</source>
        <translation>Ein Filter darf insgesamt höchstens %1 Schritte haben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the picture &apos;%2&apos;. Add -p %2=@NAME or -p %2=$%2.</source>
        <translation>„%1“ braucht das Bild „%2“. Ergänzen Sie -p %2=@NAME oder -p %2=$%2.</translation>
    </message>
    <message>
        <source>An earlier step is called &apos;%1&apos; already.</source>
        <translation>Ein früherer Schritt heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>No earlier step of this filter is called &apos;%1&apos;.</source>
        <translation>Kein früherer Schritt dieses Filters heißt „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no parameter&apos;s name. That has letters, digits and &apos;_&apos;, and stands for a whole value.</source>
        <translation>„%1“ ist kein Parametername. Ein solcher besteht aus Buchstaben, Ziffern und „_“ und steht für einen ganzen Wert.</translation>
    </message>
    <message>
        <source>A picture is @NAME or $NAME here, and never a file such as &apos;%1&apos;.</source>
        <translation>Ein Bild ist hier @NAME oder $NAME, nie eine Datei wie „%1“.</translation>
    </message>
    <message>
        <source>A table is its numbers or $NAME here, and never a file such as &apos;%1&apos;.</source>
        <translation>Eine Tabelle besteht hier aus ihren Zahlen oder ist $NAME, nie eine Datei wie „%1“.</translation>
    </message>
    <message>
        <source>$%1 holds another kind of value than &apos;%2&apos; takes.</source>
        <translation>$%1 enthält eine andere Art von Wert, als „%2“ annimmt.</translation>
    </message>
    <message>
        <source>@step has no effect in a file with code. Move the code to a file of its own, and name that in a further @step.</source>
        <translation>@step hat in einer Datei mit Code keine Wirkung. Verschieben Sie den Code in eine eigene Datei und nennen Sie diese in einem weiteren @step.</translation>
    </message>
    <message>
        <source>--opacity takes a number from 0 to 1, not &apos;%1&apos;.</source>
        <translation>--opacity erwartet eine Zahl von 0 bis 1, nicht „%1“.</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; cannot be called &apos;%2&apos;. A name has letters, digits, &apos;-&apos; and &apos;_&apos;, and &apos;input&apos; is the image itself.</source>
        <translation>Der Schritt „%1“ kann nicht „%2“ heißen. Ein Name besteht aus Buchstaben, Ziffern, „-“ und „_“, und „input“ ist das Bild selbst.</translation>
    </message>
    <message>
        <source>--from takes @input or the @NAME of an earlier step, not &apos;%1&apos;.</source>
        <translation>--from erwartet @input oder den @NAME eines früheren Schritts, nicht „%1“.</translation>
    </message>
    <message>
        <source>--mask takes a file or the @NAME of an earlier step.</source>
        <translation>--mask erwartet eine Datei oder den @NAME eines früheren Schritts.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no picture, so it cannot take the result &apos;%2&apos;.</source>
        <translation>„%1“ ist kein Bild und kann daher das Ergebnis „%2“ nicht annehmen.</translation>
    </message>
    <message>
        <source>Write a file of that name as &apos;./%1&apos;.</source>
        <translation>Schreiben Sie eine Datei dieses Namens als „./%1“.</translation>
    </message>
    <message>
        <source>With these values a count or a side is %1, which cannot be.</source>
        <translation>Mit diesen Werten ist eine Anzahl oder eine Seite %1, was nicht sein kann.</translation>
    </message>
    <message>
        <source>%1 needs all of a picture whose size is not its input&apos;s. Make them one size.</source>
        <translation>%1 braucht ein Bild ganz, das nicht so groß ist wie die Eingabe. Bringen Sie beide auf dieselbe Größe.</translation>
    </message>
    <message>
        <source>This filter reads beyond its tile whatever its reach, so it can run only on an image that fits the device.</source>
        <translation>Dieser Filter liest bei jeder Reichweite über seine Kachel hinaus und kann daher nur auf einem Bild laufen, das auf das Gerät passt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs colour, and this image has %n band(s) that are filtered one by one.</source>
        <translation>
            <numerusform>%1 braucht Farbe, und dieses Bild hat %n Band, das einzeln gefiltert wird.</numerusform>
            <numerusform>%1 braucht Farbe, und dieses Bild hat %n Bänder, die einzeln gefiltert werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This filter reads at least %n pixel(s) from its own, and its reach is %1. That never changes the picture, but tiles have to be made again.</source>
        <translation>
            <numerusform>Dieser Filter liest mindestens %n Pixel vom eigenen entfernt, und seine Reichweite ist %1. Das ändert nie das Bild, aber Kacheln müssen neu berechnet werden.</numerusform>
            <numerusform>Dieser Filter liest mindestens %n Pixel vom eigenen entfernt, und seine Reichweite ist %1. Das ändert nie das Bild, aber Kacheln müssen neu berechnet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give it a larger --reach.</source>
        <translation>Geben Sie ein größeres --reach an.</translation>
    </message>
    <message>
        <source>Raise the @reach on this line.</source>
        <translation>Erhöhen Sie das @reach in dieser Zeile.</translation>
    </message>
    <message>
        <source>%1 works on colour, so it leaves the further bands as they are.</source>
        <translation>%1 arbeitet mit Farbe und lässt daher die weiteren Bänder unverändert.</translation>
    </message>
    <message>
        <source>float</source>
        <translation>Gleitkomma</translation>
    </message>
    <message>
        <source>signed %1-bit</source>
        <translation>%1 Bit mit Vorzeichen</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>gray and alpha</source>
        <translation>Grau und Alpha</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>Grau</translation>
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
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n further band(s)</source>
        <translation>
            <numerusform>%1 mit %n weiteren Band</numerusform>
            <numerusform>%1 mit %n weiteren Bändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Grau</translation>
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
        <translation>%1:</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The input&apos;s numbers reach %1, and this depth holds 0 to %2. Scale them with levels or auto-levels.</source>
        <translation>Die Zahlen der Eingabe reichen bis %1, und diese Farbtiefe fasst 0 bis %2. Skalieren Sie sie mit levels oder auto-levels.</translation>
    </message>
    <message>
        <source>An earlier result of that name is written &apos;@%1&apos;.</source>
        <translation>Ein früheres Ergebnis dieses Namens schreibt man „@%1“.</translation>
    </message>
    <message>
        <source>a mask</source>
        <translation>eine Maske</translation>
    </message>
    <message>
        <source>%1, in its part %2: %3</source>
        <translation>%1, in seinem Teil %2: %3</translation>
    </message>
    <message>
        <source>%1: The image &apos;%2&apos; is not set. Choose a file or an earlier result for it, as in -p %2=other.png or -p %2=@input.</source>
        <translation>%1: Das Bild „%2“ ist nicht gesetzt. Wählen Sie dafür eine Datei oder ein früheres Ergebnis, etwa mit -p %2=other.png oder -p %2=@input.</translation>
    </message>
    <message>
        <source>%1 makes pixels transparent, which this image&apos;s bands cannot be. They keep the colour under it, which is 0 outside the picture.</source>
        <translation>%1 macht Pixel transparent, was die Bänder dieses Bildes nicht sein können. Sie behalten die Farbe darunter, die außerhalb des Bildes 0 ist.</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; can have only one --mask. Combine the two in an earlier step, with blend.</source>
        <translation>Der Schritt „%1“ kann nur ein --mask haben. Verbinden Sie beide in einem früheren Schritt mit blend.</translation>
    </message>
    <message>
        <source>A work-item writes or reads the result away from its own place. To run it in tiles, let each write its own pixel, and read from another image.</source>
        <translation>Ein Work-Item schreibt oder liest das Ergebnis abseits seines eigenen Platzes. Für Kacheln muss jedes sein eigenes Pixel schreiben und aus einem anderen Bild lesen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would give colour to the %n band(s) beside this image&apos;s picture.</source>
        <translation>
            <numerusform>%1 würde dem %n Band neben dem Bild Farbe geben.</numerusform>
            <numerusform>%1 würde den %n Bändern neben dem Bild Farbe geben.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is bound like this:</source>
        <translation>„%1“ ist so gebunden:</translation>
    </message>
    <message>
        <source>&apos;%1&apos; writes no image, and no later step takes what it fills. To see a number, mark its argument @output; for a table, @csv.</source>
        <translation>„%1“ schreibt kein Bild, und kein späterer Schritt übernimmt, was es füllt. Um eine Zahl zu sehen, kennzeichnen Sie das Argument mit @output, für eine Tabelle mit @csv.</translation>
    </message>
    <message>
        <source>%1 uses &apos;@%2&apos;, and &apos;%3&apos; writes no argument of that name.</source>
        <translation>%1 verwendet „@%2“, aber „%3“ schreibt kein Argument dieses Namens.</translation>
    </message>
    <message>
        <source>%1 needs a picture, and &apos;@%2&apos; is a table.</source>
        <translation>%1 braucht ein Bild, und „@%2“ ist eine Tabelle.</translation>
    </message>
    <message>
        <source>%1 holds &apos;%2&apos; as %3, and &apos;@%4&apos; is %5. Give both one @format.</source>
        <translation>%1 hält „%2“ als %3, und „@%4“ ist %5. Geben Sie beiden dasselbe @format.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written at row %2, outside its %3 pixels of %4 and their spare rows.</source>
        <translation>„%1“ wird in Zeile %2 geschrieben, außerhalb seiner %3 Pixel in %4 und ihrer Reservezeilen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is read at row %2, outside its %3 pixels of %4 and their spare rows.</source>
        <translation>„%1“ wird in Zeile %2 gelesen, außerhalb seiner %3 Pixel in %4 und ihrer Reservezeilen.</translation>
    </message>
    <message>
        <source>An unsigned index falls below 0 there. Make it an &apos;int&apos;.</source>
        <translation>Ein vorzeichenloser Index fällt dort unter 0. Machen Sie ihn zu einem „int“.</translation>
    </message>
    <message>
        <source>If it has %1 channels, add &apos;// @arg %2 @format %3&apos;.</source>
        <translation>Hat es %1 Kanäle, fügen Sie „// @arg %2 @format %3“ hinzu.</translation>
    </message>
    <message>
        <source>Check the parameters. If the result has another size than the input, add a line such as &apos;// @result 2 * input.x, 2 * input.y&apos;.</source>
        <translation>Prüfen Sie die Parameter. Hat das Ergebnis eine andere Größe als die Eingabe, fügen Sie eine Zeile wie „// @result 2 * input.x, 2 * input.y“ hinzu.</translation>
    </message>
    <message>
        <source>Check the parameters. Keep the row inside, as in &apos;clamp(y, 0, height - 1)&apos;, or launch fewer work-items with a line such as &apos;// @items width / 2, height / 2&apos;.</source>
        <translation>Prüfen Sie die Parameter. Halten Sie die Zeile im Bild, etwa mit „clamp(y, 0, height - 1)“, oder starten Sie weniger Work-Items mit einer Zeile wie „// @items width / 2, height / 2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written at element %2, and its length is %3.</source>
        <translation>„%1“ wird bei Element %2 geschrieben, und seine Länge ist %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is read at element %2, and its length is %3.</source>
        <translation>„%1“ wird bei Element %2 gelesen, und seine Länge ist %3.</translation>
    </message>
    <message>
        <source>The index falls below 0. Check the parameters.</source>
        <translation>Der Index fällt unter 0. Prüfen Sie die Parameter.</translation>
    </message>
    <message>
        <source>Check the parameters. If its groups are not meant to be %1, add a line such as &apos;// @group %2 %3&apos;.</source>
        <translation>Prüfen Sie die Parameter. Sollen die Gruppen nicht %1 groß sein, fügen Sie eine Zeile wie „// @group %2 %3“ hinzu.</translation>
    </message>
    <message>
        <source>Give it more numbers, or add &apos;// @bind %1=image&apos; if it is a picture.</source>
        <translation>Geben Sie mehr Zahlen an, oder fügen Sie „// @bind %1=image“ hinzu, falls es ein Bild ist.</translation>
    </message>
    <message>
        <source>Check the parameters, or give it more room with a line such as &apos;%1&apos;.</source>
        <translation>Prüfen Sie die Parameter, oder geben Sie mit einer Zeile wie „%1“ mehr Platz.</translation>
    </message>
    <message>
        <source>The windows that are read from &apos;%1&apos; run past its end, so it gets a border that repeats its edge.</source>
        <translation>Die aus „%1“ gelesenen Fenster reichen über sein Ende hinaus, daher erhält es einen Rand, der die Kante wiederholt.</translation>
    </message>
    <message>
        <source>Add one of these lines:</source>
        <translation>Ergänzen Sie eine dieser Zeilen:</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is bound as scratch memory, which holds zeros, and the kernel only reads it. Add &apos;// @bind %1=image&apos; for a picture, or &apos;// @bind %1=parameter&apos; for a table.</source>
        <translation>„%1“ ist als Hilfsspeicher gebunden, der Nullen enthält, und der Kernel liest ihn nur. Fügen Sie „// @bind %1=image“ für ein Bild oder „// @bind %1=parameter“ für eine Tabelle hinzu.</translation>
    </message>
    <message>
        <source>The checker could not follow all of &apos;%1&apos; at %2. It found no fault in the rest.</source>
        <translation>Die Prüfung konnte „%1“ bei %2 nicht ganz verfolgen. Im Rest fand sie keinen Fehler.</translation>
    </message>
    <message>
        <source>The checker followed all of &apos;%1&apos; at %2, and found no fault.</source>
        <translation>Die Prüfung hat „%1“ bei %2 ganz verfolgt und keinen Fehler gefunden.</translation>
    </message>
    <message>
        <source>The checker followed &apos;%1&apos; at %2, and found no fault. It could not judge the accesses that depend on data, on these lines: %3.</source>
        <translation>Die Prüfung hat „%1“ bei %2 verfolgt und keinen Fehler gefunden. Die von Daten abhängigen Zugriffe in diesen Zeilen konnte sie nicht beurteilen: %3.</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>%1 sampling %2</source>
        <translation>%1 mit Abtastung %2</translation>
    </message>
    <message>
        <source>in groups of %1x%2</source>
        <translation>in Gruppen von %1x%2</translation>
    </message>
    <message>
        <source>The code does not show for sure which of the colours of &apos;%1&apos; is red.</source>
        <translation>Der Code zeigt nicht eindeutig, welche der Farben von &apos;%1&apos; Rot ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and the kernel writes %3x%4 pixels of it. Give the size of the result with a line such as &apos;// @result %3, %4&apos;.</source>
        <translation>„%1“ ist %2 groß, und der Kernel schreibt %3x%4 Pixel hinein. Geben Sie die Größe des Ergebnisses mit einer Zeile wie „// @result %3, %4“ an.</translation>
    </message>
    <message>
        <source>The launch has %1 work-items, and those after them would write more of &apos;%2&apos;, from pixel %3, %4 on. Give their number with a line such as &apos;// @items %5&apos;.</source>
        <translation>Der Start hat %1 Work-Items, und die folgenden würden ab Pixel %3, %4 mehr von „%2“ schreiben. Geben Sie ihre Anzahl mit einer Zeile wie „// @items %5“ an.</translation>
    </message>
    <message>
        <source>The host code makes the size of the groups follow &apos;%1&apos;. Give both, with lines such as &apos;// @group 16 %2&apos; and &apos;// @arg %1 @value group.%3&apos;.</source>
        <translation>Im Host-Code richtet sich die Größe der Gruppen nach „%1“. Geben Sie beides an, mit Zeilen wie „// @group 16 %2“ und „// @arg %1 @value group.%3“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts at what the host code gives it. @default changes that.</source>
        <translation>„%1“ beginnt mit dem Wert aus dem Host-Code. @default ändert das.</translation>
    </message>
    <message>
        <source>The host code gives &apos;%1&apos; one kind of edge at its sides and another above and below, and Lampwork has one for all four.</source>
        <translation>Der Host-Code gibt „%1“ an den Seiten eine andere Art von Rand als oben und unten, und Lampwork hat eine für alle vier.</translation>
    </message>
    <message>
        <source>As at the sides</source>
        <translation>Wie an den Seiten</translation>
    </message>
    <message>
        <source>As above and below</source>
        <translation>Wie oben und unten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is sampled as the host code says: %2. @sampler changes that.</source>
        <translation>„%1“ wird abgetastet, wie der Host-Code es angibt: %2. @sampler ändert das.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not used like an image of the input&apos;s size with 1 to 4 channels. If it is one, say how it holds a pixel with a line such as &apos;// @arg %1 @format rgba8&apos;.</source>
        <translation>&apos;%1&apos; wird nicht wie ein Bild in der Größe der Eingabe mit 1 bis 4 Kanälen verwendet. Falls es eines ist, geben Sie mit einer Zeile wie &apos;// @arg %1 @format rgba8&apos; an, wie es ein Pixel speichert.</translation>
    </message>
    <message>
        <source>Both &apos;%1&apos; and &apos;%2&apos; are written, and either may be the result.</source>
        <translation>Sowohl „%1“ als auch „%2“ werden geschrieben, und beide können das Ergebnis sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is used like packed YUV 4:2:2, which Lampwork cannot make. It has NV12 and I420.</source>
        <translation>&apos;%1&apos; wird wie gepacktes YUV 4:2:2 verwendet, das Lampwork nicht erzeugen kann. Es bietet NV12 und I420.</translation>
    </message>
    <message>
        <source>Its result has another size than its input. To run it in tiles, write it as a pixel filter with @result and @from.</source>
        <translation>Sein Ergebnis hat eine andere Größe als seine Eingabe. Um ihn in Kacheln auszuführen, schreiben Sie ihn als Pixelfilter mit @result und @from.</translation>
    </message>
    <message>
        <source>@while takes the name of a pointer through which the kernel sets a flag.</source>
        <translation>@while erwartet den Namen eines Zeigers, über den der Kernel ein Flag setzt.</translation>
    </message>
    <message>
        <source>It is not known whether &apos;%1&apos; has the size of the input or of the result. To use it, run the kernel again with &apos;--bind %1=output&apos;.</source>
        <translation>Es ist nicht bekannt, ob „%1“ die Größe der Eingabe oder des Ergebnisses hat. Um es zu verwenden, führen Sie den Kernel erneut mit „--bind %1=output“ aus.</translation>
    </message>
    <message>
        <source>%1 makes no image, and there is none of its size to show.</source>
        <translation>%1 erzeugt kein Bild, und es gibt keines seiner Größe zum Zeigen.</translation>
    </message>
    <message>
        <source>%1 has no image &apos;%2&apos; to show.</source>
        <translation>%1 hat kein Bild „%2“ zum Zeigen.</translation>
    </message>
    <message>
        <source>Kernels that hand each other buffers, or take a null pointer, cannot run in tiles.</source>
        <translation>Kernel, die einander Puffer übergeben oder einen Nullzeiger erhalten, können nicht in Kacheln laufen.</translation>
    </message>
    <message>
        <source>%1 reads the buffer &apos;%2&apos;, and no earlier step fills it. Connect one, as in -p %2=@NAME.ARGUMENT.</source>
        <translation>%1 liest den Puffer „%2“, und kein früherer Schritt füllt ihn. Verbinden Sie einen, etwa mit -p %2=@NAME.ARGUMENT.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a larger @count than the buffer that it is given.</source>
        <translation>„%1“ hat ein größeres @count als der Puffer, den es erhält.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot repeat, since its result &apos;%2&apos; has another layout or size than its input &apos;%3&apos;.</source>
        <translation>„%1“ kann sich nicht wiederholen, da sein Ergebnis „%2“ ein anderes Layout oder eine andere Größe hat als seine Eingabe „%3“.</translation>
    </message>
    <message>
        <source>For a kernel that runs once for each colour, @csv needs a number of rows that is known beforehand.</source>
        <translation>Bei einem Kernel, der für jede Farbe einmal läuft, braucht @csv eine vorab bekannte Zahl von Zeilen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the number of channels, so it must be %2, not %3. @format changes the channels.</source>
        <translation>„%1“ ist die Zahl der Kanäle und muss daher %2 sein, nicht %3. @format ändert die Kanäle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the length of a row, so for this image it must be %2, not %3.</source>
        <translation>„%1“ ist die Länge einer Zeile und muss daher für dieses Bild %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not fit this image.</source>
        <translation>„%1“ passt nicht zu diesem Bild.</translation>
    </message>
    <message>
        <source>The result has another size, as if by &apos;// @result %1&apos;.</source>
        <translation>Das Ergebnis hat eine andere Größe, wie durch „// @result %1“.</translation>
    </message>
    <message>
        <source>From 0 to %1</source>
        <translation>Von 0 bis %1</translation>
    </message>
    <message>
        <source>The code does not show what range the floats of &apos;%1&apos; have.</source>
        <translation>Der Code zeigt nicht, welchen Wertebereich die Gleitkommazahlen von &apos;%1&apos; haben.</translation>
    </message>
    <message>
        <source>Plain numbers</source>
        <translation>Einfache Zahlen</translation>
    </message>
    <message>
        <source>Colours, as %1</source>
        <translation>Farben, als %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is filled from a table, whose entries may be numbers or colours.</source>
        <translation>&apos;%1&apos; wird aus einer Tabelle gefüllt, deren Einträge Zahlen oder Farben sein können.</translation>
    </message>
    <message>
        <source>The code goes by the first lane of &apos;%1&apos; alone. That may be the red of a colour image, or the only channel of a grey one.</source>
        <translation>Der Code richtet sich allein nach der ersten Komponente von &apos;%1&apos;. Das kann das Rot eines Farbbilds oder der einzige Kanal eines Graubilds sein.</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha</source>
        <translation>Rot, Grün, Blau und Alpha</translation>
    </message>
    <message>
        <source>One channel at a time</source>
        <translation>Ein Kanal nach dem anderen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; sets the size of the result. At 0 it follows the input.</source>
        <translation>„%1“ bestimmt die Größe des Ergebnisses. Bei 0 folgt sie der Eingabe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is rounded up to whole groups, which moves the centre and the edge. To be told the true size, check it before each store, and not before a barrier.</source>
        <translation>„%1“ wird auf ganze Gruppen aufgerundet, was Mitte und Rand verschiebt. Um die wahre Größe zu erhalten, prüfen Sie sie vor jedem Schreiben und nicht vor einer Barriere.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no image, and gets %2 work-item(s). @items changes that.</source>
        <translation>„%1“ hat kein Bild und erhält %2 Work-Item(s). @items ändert das.</translation>
    </message>
    <message>
        <source>This is CUDA C++, as &apos;%1&apos; shows, but the file&apos;s name makes it OpenCL C. Give it a name that ends in .cu.</source>
        <translation>Dies ist CUDA C++, wie „%1“ zeigt, aber der Dateiname macht es zu OpenCL C. Geben Sie der Datei einen Namen, der auf .cu endet.</translation>
    </message>
    <message>
        <source>This is OpenCL C, as &apos;%1&apos; shows, but the file&apos;s name makes it CUDA C++. Give it a name that ends in .cl.</source>
        <translation>Dies ist OpenCL C, wie „%1“ zeigt, aber der Dateiname macht es zu CUDA C++. Geben Sie der Datei einen Namen, der auf .cl endet.</translation>
    </message>
    <message>
        <source>The host code launches several kernels, and it is not plain what they hand each other. Say which runs with a line such as &apos;// @kernel %1&apos;, or give their order with @pipeline.</source>
        <translation>Der Hostcode startet mehrere Kernel, und es ist nicht eindeutig, was sie einander übergeben. Wählen Sie einen mit einer Zeile wie „// @kernel %1“, oder geben Sie ihre Reihenfolge mit @pipeline an.</translation>
    </message>
    <message>
        <source>No kernel of this pipeline has an argument &apos;%1&apos;.</source>
        <translation>Kein Kernel dieser Pipeline hat ein Argument „%1“.</translation>
    </message>
    <message>
        <source>@pipeline takes the names of 1 to %1 of this file&apos;s kernels, in their order.</source>
        <translation>@pipeline erwartet die Namen von 1 bis %1 Kerneln dieser Datei, in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>%1: The image &apos;%2&apos; is not set, and no earlier kernel writes a buffer of that name. Give both arguments one name. Or run the kernels as steps, name one with --as NAME, and connect it with -p %2=@NAME.ARGUMENT. A file or @input will do too.</source>
        <translation>%1: Das Bild „%2“ ist nicht gesetzt, und kein früherer Kernel schreibt einen Puffer dieses Namens. Geben Sie beiden Argumenten denselben Namen. Oder führen Sie die Kernel als Schritte aus, benennen Sie einen mit --as NAME und verbinden Sie ihn mit -p %2=@NAME.ARGUMENT. Auch eine Datei oder @input geht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is used as a size, and it is 0. Set it, as in -p %1=3 or with the line &apos;// @arg %1 @default 3&apos;. If it measures the image, add &apos;// @bind %1=width&apos;, &apos;// @bind %1=height&apos; or &apos;// @bind %1=count&apos;.</source>
        <translation>„%1“ wird als Größe verwendet und ist 0. Setzen Sie den Wert, etwa mit -p %1=3 oder mit der Zeile „// @arg %1 @default 3“. Ist es ein Maß des Bildes, fügen Sie „// @bind %1=width“, „// @bind %1=height“ oder „// @bind %1=count“ hinzu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts as zeros. It is not the result, but a later kernel can take it.</source>
        <translation>„%1“ beginnt mit Nullen. Es ist nicht das Ergebnis, aber ein späterer Kernel kann es übernehmen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts high where the code gathers a minimum, and otherwise as zeros.</source>
        <translation>„%1“ beginnt hoch, wo der Code ein Minimum sammelt, und sonst mit Nullen.</translation>
    </message>
    <message>
        <source>%1 or null</source>
        <translation>%1 oder null</translation>
    </message>
    <message>
        <source>An opaque image stays opaque, whatever alpha is written to &apos;%1&apos;. &apos;// @alpha write&apos; changes that.</source>
        <translation>Ein deckendes Bild bleibt deckend, welches Alpha auch in „%1“ geschrieben wird. „// @alpha write“ ändert das.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; seems to be a length, and it is 0. Set it, as in -p %1=3, or work it out with a line such as &apos;// @arg %1 @value group.x + 2&apos;. If it measures the image, add &apos;// @bind %1=width&apos;, &apos;// @bind %1=height&apos; or &apos;// @bind %1=count&apos;.</source>
        <translation>„%1“ scheint eine Länge zu sein und ist 0. Setzen Sie den Wert, etwa mit -p %1=3, oder berechnen Sie ihn mit einer Zeile wie „// @arg %1 @value group.x + 2“. Ist es ein Maß des Bildes, fügen Sie „// @bind %1=width“, „// @bind %1=height“ oder „// @bind %1=count“ hinzu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is used as the length of a row, so it is given the width. Code for an image that is stored column by column sees it transposed.</source>
        <translation>„%1“ wird als Länge einer Zeile verwendet und erhält daher die Breite. Code für ein spaltenweise gespeichertes Bild sieht es transponiert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads far outside the image, and the code does not say what lies there.</source>
        <translation>„%1“ liest weit außerhalb des Bildes, und der Code sagt nicht, was dort liegt.</translation>
    </message>
    <message>
        <source>Its edge</source>
        <translation>Sein Rand</translation>
    </message>
    <message>
        <source>The image again</source>
        <translation>Das Bild noch einmal</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>If its rows hold %1 samples for each pixel, add &apos;// @format %2&apos;.</source>
        <translation>Enthalten seine Zeilen %1 Werte je Pixel, fügen Sie „// @format %2“ hinzu.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Since the last run</source>
        <translation>Seit dem letzten Lauf</translation>
    </message>
    <message>
        <source>JPEGs are decoded and encoded on the CPU, for lack of nvJPEG.</source>
        <translation>JPEGs werden auf der CPU dekodiert und kodiert, da nvJPEG fehlt.</translation>
    </message>
    <message>
        <source>Large JPEGs are decoded and encoded by nvJPEG %1.</source>
        <translation>Große JPEGs werden von nvJPEG %1 dekodiert und kodiert.</translation>
    </message>
    <message>
        <source>another program has changed its format meanwhile</source>
        <translation>ein anderes Programm hat inzwischen ihr Format geändert</translation>
    </message>
    <message>
        <source>A separable pass needs an odd number of weights.</source>
        <translation>Ein separierbarer Durchgang braucht eine ungerade Zahl von Gewichten.</translation>
    </message>
    <message>
        <source>@%1 is for a @pass that returns its pixel, and has no group, size, depth or buffer of its own.</source>
        <translation>@%1 gilt für einen @pass, der sein Pixel zurückgibt und keine eigene Gruppe, Größe, Tiefe und keinen eigenen Puffer hat.</translation>
    </message>
    <message>
        <source>@roughly is for a pass with @gaussian.</source>
        <translation>@roughly gilt für einen Durchgang mit @gaussian.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Its many reads and writes take about %1 ms even from the cache. Let each value that it loads serve more pixels.</source>
        <translation>Seine vielen Lese- und Schreibzugriffe dauern selbst aus dem Cache etwa %1 ms. Nutzen Sie jeden geladenen Wert für mehr Pixel.</translation>
    </message>
    <message>
        <source>A copy of as many bytes takes %1 ms. Only moving fewer bytes would gain much.</source>
        <translation>Eine Kopie ebenso vieler Bytes dauert %1 ms. Viel gewinnen lässt sich nur mit weniger bewegten Bytes.</translation>
    </message>
    <message>
        <source>Its arithmetic in doubles takes about %1 ms at the device&apos;s full rate.</source>
        <translation>Seine Arithmetik mit double dauert bei voller Leistung des Geräts etwa %1 ms.</translation>
    </message>
    <message>
        <source>Its divisions, roots, exponentials, sines and roundings take about %1 ms at the device&apos;s full rate.</source>
        <translation>Seine Divisionen, Wurzeln, Exponential- und Sinusfunktionen und Rundungen dauern bei voller Leistung des Geräts etwa %1 ms.</translation>
    </message>
    <message>
        <source>Its comparisons and work on bits take about %1 ms at the device&apos;s full rate.</source>
        <translation>Seine Vergleiche und Bitoperationen dauern bei voller Leistung des Geräts etwa %1 ms.</translation>
    </message>
    <message>
        <source>Its instructions take about %1 ms at the device&apos;s full rate.</source>
        <translation>Seine Befehle dauern bei voller Leistung des Geräts etwa %1 ms.</translation>
    </message>
    <message>
        <source>Each work-item takes %1 registers.</source>
        <translation>Jedes Work-Item belegt %1 Register.</translation>
    </message>
    <message>
        <source>Each group takes %1 of local memory.</source>
        <translation>Jede Gruppe belegt %1 lokalen Speicher.</translation>
    </message>
    <message>
        <source>It has too few groups: %1.</source>
        <translation>Er hat zu wenige Gruppen: %1.</translation>
    </message>
    <message>
        <source>Its groups are too small: %1.</source>
        <translation>Seine Gruppen sind zu klein: %1.</translation>
    </message>
    <message>
        <source>It fills at most %1 of the device, too little to hide its waits.</source>
        <translation>Er füllt höchstens %1 des Geräts, zu wenig, um seine Wartezeiten zu verbergen.</translation>
    </message>
    <message>
        <source>Memory, arithmetic, occupancy and spills do not explain its time. What is not measured may: scattered accesses, atomics, barriers, or long chains of dependent steps.</source>
        <translation>Speicher, Arithmetik, Belegung und Spills erklären seine Zeit nicht. Infrage kommt, was nicht gemessen wird: verstreute Zugriffe, atomare Operationen, Barrieren oder lange Ketten abhängiger Schritte.</translation>
    </message>
    <message>
        <source>Its instructions were not counted: its code or its run is too long, or the driver is too old.</source>
        <translation>Seine Befehle wurden nicht gezählt: Sein Code oder sein Lauf ist zu lang, oder der Treiber ist zu alt.</translation>
    </message>
    <message>
        <source>This device tells neither instructions, occupancy nor spills, so the cause is not known.</source>
        <translation>Dieses Gerät meldet weder Befehle noch Belegung oder Spills, daher ist die Ursache unbekannt.</translation>
    </message>
    <message>
        <source>A copy of as many bytes takes only %1 ms.</source>
        <translation>Eine Kopie ebenso vieler Bytes dauert nur %1 ms.</translation>
    </message>
    <message>
        <source>Each work-item keeps %1 bytes outside its registers, which moves about %2. Use fewer values at once, and index arrays by constants only.</source>
        <translation>Jedes Work-Item hält %1 Bytes außerhalb seiner Register, was etwa %2 bewegt. Verwenden Sie weniger Werte zugleich, und indizieren Sie Arrays nur mit Konstanten.</translation>
    </message>
    <message>
        <source>It ends so soon that the launch itself is much of its time. A larger image tells more.</source>
        <translation>Er endet so schnell, dass der Start selbst einen großen Teil seiner Zeit ausmacht. Ein größeres Bild sagt mehr aus.</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Only %1 of a warp&apos;s work-items take part in an instruction.</source>
        <translation>Nur %1 der Work-Items eines Warps nehmen an einem Befehl teil.</translation>
    </message>
    <message>
        <source>A pass with @%1 has no work-item of its own. Use p for its place.</source>
        <translation>Ein Pass mit @%1 hat kein eigenes Work-Item. Verwenden Sie p für seine Position.</translation>
    </message>
    <message>
        <source>%1 keeps its sums in ulong. Give &apos;%2&apos; that type.</source>
        <translation>%1 hält seine Summen in ulong. Geben Sie &apos;%2&apos; diesen Typ.</translation>
    </message>
    <message>
        <source>This @%1 is ignored: it belongs above a function, together with @pass.</source>
        <translation>Dieses @%1 wird ignoriert: Es gehört zusammen mit @pass über eine Funktion.</translation>
    </message>
    <message>
        <source>@%1 cannot stand on &apos;filter&apos;. Move it to a function with @pass, and read that pass here.</source>
        <translation>@%1 kann nicht bei &apos;filter&apos; stehen. Setzen Sie es an eine Funktion mit @pass, und lesen Sie diesen Pass hier.</translation>
    </message>
    <message>
        <source>@separable takes the name of a __constant or __global pointer among this pass&apos;s arguments, which has a @count.</source>
        <translation>@separable nimmt den Namen eines __constant- oder __global-Zeigers unter den Argumenten dieses Passes, der ein @count hat.</translation>
    </message>
    <message>
        <source>@roughly takes a condition. For always, write &apos;@roughly 1&apos;.</source>
        <translation>@roughly nimmt eine Bedingung. Für immer schreiben Sie &apos;@roughly 1&apos;.</translation>
    </message>
    <message>
        <source>With these values the count is %1, which cannot be. Is a radius, a sigma or a size below 0, or far too large?</source>
        <translation>Mit diesen Werten ist die Anzahl %1, was nicht sein kann. Ist ein Radius, ein Sigma oder eine Größe unter 0 oder viel zu groß?</translation>
    </message>
    <message>
        <source>in all %1</source>
        <translation>gesamt %1</translation>
    </message>
    <message numerus="yes">
        <source>In a drawing, &apos;%1&apos; takes %n number(s).</source>
        <translation>
            <numerusform>In einer Zeichnung nimmt &apos;%1&apos; %n Zahl.</numerusform>
            <numerusform>In einer Zeichnung nimmt &apos;%1&apos; %n Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>In a drawing, &apos;%1&apos; takes a radius above 0, and then x and y of each point.</source>
        <translation>In einer Zeichnung nimmt &apos;%1&apos; einen Radius über 0 und dann x und y jedes Punktes.</translation>
    </message>
    <message>
        <source>A drawing&apos;s shape is one of %1, not &apos;%2&apos;.</source>
        <translation>Die Form einer Zeichnung ist eine von %1, nicht &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>In a drawing, &apos;feather&apos; takes one number from 0 to 100.</source>
        <translation>In einer Zeichnung nimmt &apos;feather&apos; eine Zahl von 0 bis 100.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; means nothing in a drawing&apos;s %2. A &apos;;&apos; parts the shapes.</source>
        <translation>&apos;%1&apos; bedeutet nichts in der Form %2 einer Zeichnung. Ein &apos;;&apos; trennt die Formen.</translation>
    </message>
    <message>
        <source>The drawing has too many strokes.</source>
        <translation>Die Zeichnung hat zu viele Striche.</translation>
    </message>
    <message>
        <source>@curve is for a @matrix 2, and may name the number that stands for white.</source>
        <translation>@curve ist für eine @matrix 2 und kann die Zahl nennen, die für Weiß steht.</translation>
    </message>
    <message>
        <source>@rectangle is for a vector of four, or names the left, the top, the width and the height.</source>
        <translation>@rectangle ist für einen Vierervektor oder nennt links, oben, Breite und Höhe.</translation>
    </message>
    <message>
        <source>@radius is for one number, and names the @point that it surrounds.</source>
        <translation>@radius ist für eine einzelne Zahl und nennt den @point, den sie umgibt.</translation>
    </message>
    <message>
        <source>@angle is for one number of degrees, and may be followed by &apos;straighten&apos;.</source>
        <translation>@angle ist für eine einzelne Gradzahl; danach darf &apos;straighten&apos; stehen.</translation>
    </message>
    <message>
        <source>@%1 is for a @pass that makes pixels, and has no @repeat or @makes.</source>
        <translation>@%1 ist für einen @pass, der Pixel erzeugt und weder @repeat noch @makes hat.</translation>
    </message>
    <message>
        <source>A pass with levels cannot run in tiles.</source>
        <translation>Ein Pass mit Ebenen kann nicht in Kacheln laufen.</translation>
    </message>
    <message>
        <source>Levels go from 0 to %1.</source>
        <translation>Ebenen gehen von 0 bis %1.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Luma</source>
        <translation>Luma</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>That pixel lacks red, green or blue. Click a paler one.</source>
        <translation>Diesem Pixel fehlt Rot, Grün oder Blau. Klicken Sie auf ein blasseres.</translation>
    </message>
    <message>
        <source>%1: The image &apos;%2&apos; is %3, but the step&apos;s input is %4.</source>
        <translation>%1: Das Bild &apos;%2&apos; hat %3, die Eingabe des Schritts aber %4.</translation>
    </message>
    <message>
        <source>Resize or crop one of them, so that they have one size.</source>
        <translation>Skalieren oder beschneiden Sie eines davon, damit beide gleich groß sind.</translation>
    </message>
    <message>
        <source>Their top left corners meet.</source>
        <translation>Ihre linken oberen Ecken liegen aufeinander.</translation>
    </message>
    <message>
        <source>@neutral is for a number with a range. It names a second one, and then the gains of red, green and blue that follow from the two.</source>
        <translation>@neutral gilt für eine Zahl mit Wertebereich. Es nennt eine zweite und dann die Faktoren für Rot, Grün und Blau, die aus beiden folgen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a value, and the file&apos;s number for it</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>It needs VkFFT for its Fourier transforms: install libvkfft-dev.</source>
        <translation>Es braucht VkFFT für seine Fourier-Transformationen: Installieren Sie libvkfft-dev.</translation>
    </message>
    <message>
        <source>VkFFT cannot transform %1x%2 pixels on this device: it reports error %3.</source>
        <translation>VkFFT kann %1x%2 Pixel auf diesem Gerät nicht transformieren: Es meldet Fehler %3.</translation>
    </message>
    <message>
        <source>@%1 is for a @pass that returns its pixel.</source>
        <translation>@%1 gilt für einen @pass, der sein Pixel zurückgibt.</translation>
    </message>
    <message>
        <source>A pass cannot have both @%1 and @%2.</source>
        <translation>Ein Pass kann nicht zugleich @%1 und @%2 haben.</translation>
    </message>
    <message>
        <source>@convolve takes the name of an Image that has @matrix.</source>
        <translation>@convolve erwartet den Namen eines Image mit @matrix.</translation>
    </message>
    <message>
        <source>@%1 belongs above a function, once, and together with @pass.</source>
        <translation>@%1 gehört über eine Funktion, einmal und zusammen mit @pass.</translation>
    </message>
    <message>
        <source>A pass with @convolve cannot run in tiles with &apos;@edge wrap&apos;.</source>
        <translation>Ein Pass mit @convolve kann mit &apos;@edge wrap&apos; nicht in Kacheln laufen.</translation>
    </message>
    <message>
        <source>A pass with @fourier needs the whole image, so it cannot run in tiles.</source>
        <translation>Ein Pass mit @fourier braucht das ganze Bild und kann daher nicht in Kacheln laufen.</translation>
    </message>
    <message>
        <source>The range goes past the last frame, which is %1.</source>
        <translation>Der Bereich reicht über das letzte Einzelbild hinaus, das %1 ist.</translation>
    </message>
    <message>
        <source>A stack of several axes is projected whole, so it takes no --range.</source>
        <translation>Ein Stapel mit mehreren Achsen wird ganz projiziert und nimmt daher kein --range.</translation>
    </message>
    <message>
        <source>Later frames gave more warnings.</source>
        <translation>Spätere Einzelbilder ergaben weitere Warnungen.</translation>
    </message>
    <message>
        <source>its other frames</source>
        <translation>die übrigen Einzelbilder</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds one image, and so only the first of %2 frames. A video, a TIFF file or a name such as %3 takes them all.</source>
        <translation>„%1“ fasst ein Bild, also nur das erste von %2 Einzelbildern. Ein Video, eine TIFF-Datei oder ein Name wie %3 nimmt alle auf.</translation>
    </message>
    <message>
        <source>At frame %1, a step&apos;s state of the frame before no longer fits. Frames that build on each other need one size.</source>
        <translation>Bei Einzelbild %1 passt der Zustand eines Schritts vom vorigen Einzelbild nicht mehr. Einzelbilder, die aufeinander aufbauen, brauchen dieselbe Größe.</translation>
    </message>
    <message>
        <source>Frame %1 failed.</source>
        <translation>Einzelbild %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>It has frames of its own, so it takes no --duration. --range chooses some.</source>
        <translation>Die Quelle hat eigene Einzelbilder und nimmt daher kein --duration. --range wählt einige aus.</translation>
    </message>
    <message>
        <source>A video keeps its own times, so it takes no --fps.</source>
        <translation>Ein Video behält seine Zeiten und nimmt daher kein --fps.</translation>
    </message>
    <message>
        <source>That would be over %1 frames.</source>
        <translation>Das wären mehr als %1 Einzelbilder.</translation>
    </message>
    <message>
        <source>Frame %1 is %2, and frame %3 is %4. A step that reads both needs one size.</source>
        <translation>Einzelbild %1 misst %2 und Einzelbild %3 %4. Ein Schritt, der beide liest, braucht dieselbe Größe.</translation>
    </message>
    <message>
        <source>Frame %1 failed, so &apos;%2&apos; was not written.</source>
        <translation>Einzelbild %1 ist fehlgeschlagen, daher wurde „%2“ nicht geschrieben.</translation>
    </message>
    <message>
        <source>--codec is one of %1, not &apos;%2&apos;.</source>
        <translation>--codec ist eines von %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>--range takes the first and the last frame, as in 0-99, 50- or 7, not &apos;%1&apos;.</source>
        <translation>--range nimmt das erste und das letzte Einzelbild, etwa 0-99, 50- oder 7, nicht „%1“.</translation>
    </message>
    <message>
        <source>--duration takes seconds above 0, not &apos;%1&apos;.</source>
        <translation>--duration nimmt Sekunden über 0, nicht „%1“.</translation>
    </message>
    <message>
        <source>--fps takes up to 1000 frames a second, as in 25 or 30000/1001, not &apos;%1&apos;.</source>
        <translation>--fps nimmt bis zu 1000 Bilder pro Sekunde, etwa 25 oder 30000/1001, nicht „%1“.</translation>
    </message>
    <message>
        <source>A step keeps a state from frame to frame, and an exported program filters single images. Give its @previous image a file, or take that annotation away.</source>
        <translation>Ein Schritt behält einen Zustand von Einzelbild zu Einzelbild, ein exportiertes Programm filtert aber einzelne Bilder. Geben Sie seinem @previous-Bild eine Datei, oder entfernen Sie diese Annotation.</translation>
    </message>
    <message>
        <source>it is not in the format that its name says. Save the result as a new file</source>
        <translation>sie hat nicht das Format, das ihr Name angibt. Speichern Sie das Ergebnis als neue Datei</translation>
    </message>
    <message>
        <source>its format holds only one frame</source>
        <translation>ihr Format fasst nur ein Einzelbild</translation>
    </message>
    <message>
        <source>its frames are 0 to %1</source>
        <translation>sie hat die Einzelbilder 0 bis %1</translation>
    </message>
    <message>
        <source>no file has such a name with a number in it</source>
        <translation>keine Datei hat einen solchen Namen mit einer Nummer darin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>&apos;%1&apos; fehlt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could not be put in its place (%2)</source>
        <translation>&apos;%1&apos; konnte nicht an ihren Platz gebracht werden (%2)</translation>
    </message>
    <message>
        <source>Only the numbers %1 to %2 were written, and files with others were there before.</source>
        <translation>Nur die Nummern %1 bis %2 wurden geschrieben; Dateien mit anderen Nummern waren schon vorhanden.</translation>
    </message>
    <message>
        <source>another program has changed it meanwhile</source>
        <translation>ein anderes Programm hat sie inzwischen geändert</translation>
    </message>
    <message>
        <source>Cannot read frame %1 of &apos;%2&apos;: %3.</source>
        <translation>Einzelbild %1 von &apos;%2&apos; kann nicht gelesen werden: %3.</translation>
    </message>
    <message>
        <source>Cannot write frame %1 of &apos;%2&apos;: %3.</source>
        <translation>Einzelbild %1 von &apos;%2&apos; kann nicht geschrieben werden: %3.</translation>
    </message>
    <message>
        <source>it ends within frame %1</source>
        <translation>sie endet mitten in Einzelbild %1</translation>
    </message>
    <message>
        <source>its comments</source>
        <translation>die Kommentare</translation>
    </message>
    <message>
        <source>it is not a video of a known kind</source>
        <translation>die Datei ist kein Video einer bekannten Art</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>die Datei ist abgeschnitten oder beschädigt (%1)</translation>
    </message>
    <message>
        <source>it holds no video</source>
        <translation>die Datei enthält kein Video</translation>
    </message>
    <message>
        <source>this FFmpeg cannot write %1, but only %2</source>
        <translation>dieses FFmpeg kann %1 nicht schreiben, sondern nur %2</translation>
    </message>
    <message>
        <source>it holds no whole frame</source>
        <translation>die Datei enthält kein vollständiges Einzelbild</translation>
    </message>
    <message>
        <source>It is cut short or damaged at frame %1, so frames may be missing.</source>
        <translation>Die Datei ist bei Einzelbild %1 abgeschnitten oder beschädigt, daher können Einzelbilder fehlen.</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) at its start cannot be decoded, and are left out.</source>
        <translation>
            <numerusform>Am Anfang fehlt %n Einzelbild, das sich nicht decodieren lässt.</numerusform>
            <numerusform>Am Anfang fehlen %n Einzelbilder, die sich nicht decodieren lassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (FFmpeg says &quot;%2&quot;)</source>
        <translation>%1 (FFmpeg meldet „%2“)</translation>
    </message>
    <message>
        <source>the frame is damaged</source>
        <translation>das Einzelbild ist beschädigt</translation>
    </message>
    <message>
        <source>this FFmpeg has no decoder for its codec (%1)</source>
        <translation>dieses FFmpeg hat keinen Decoder für den Codec (%1)</translation>
    </message>
    <message>
        <source>FFmpeg says &quot;%1&quot;</source>
        <translation>FFmpeg meldet „%1“</translation>
    </message>
    <message>
        <source>its colour matrix (%1) is not supported</source>
        <translation>die Farbmatrix (%1) wird nicht unterstützt</translation>
    </message>
    <message>
        <source>its interlacing</source>
        <translation>das Zeilensprungverfahren</translation>
    </message>
    <message>
        <source>its closed captions</source>
        <translation>die eingebetteten Untertitel</translation>
    </message>
    <message>
        <source>its dynamic HDR metadata</source>
        <translation>die dynamischen HDR-Metadaten</translation>
    </message>
    <message>
        <source>its cover picture</source>
        <translation>das Titelbild</translation>
    </message>
    <message>
        <source>its metadata</source>
        <translation>die Metadaten</translation>
    </message>
    <message>
        <source>its sound (%1)</source>
        <translation>den Ton (%1)</translation>
    </message>
    <message>
        <source>its subtitles (%1)</source>
        <translation>die Untertitel (%1)</translation>
    </message>
    <message>
        <source>its attachments</source>
        <translation>die Anhänge</translation>
    </message>
    <message>
        <source>its further video streams</source>
        <translation>die weiteren Videospuren</translation>
    </message>
    <message>
        <source>its data streams</source>
        <translation>die Datenspuren</translation>
    </message>
    <message>
        <source>its chapters</source>
        <translation>die Kapitel</translation>
    </message>
    <message>
        <source>a part of %1 whose times are out of order</source>
        <translation>%1 an Stellen mit ungeordneten Zeitstempeln</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels, but %3 with subsampled chroma needs even sides. Crop or resize it, or use VP9 or FFV1</source>
        <translation>es hat %1 x %2 Pixel, aber %3 mit Farbunterabtastung braucht gerade Seitenlängen. Schneiden Sie es zu, skalieren Sie es, oder verwenden Sie VP9 oder FFV1</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels, but the first frame has %3 x %4</source>
        <translation>es hat %1 x %2 Pixel, das erste Einzelbild aber %3 x %4</translation>
    </message>
    <message>
        <source>video and animated PNG need FFmpeg, and %1. Install libavformat-dev, libavcodec-dev and libswscale-dev, and build Lampwork again</source>
        <translation>Video und animiertes PNG brauchen FFmpeg, und %1. Installieren Sie libavformat-dev, libavcodec-dev und libswscale-dev, und bauen Sie Lampwork neu</translation>
    </message>
    <message>
        <source>FFmpeg crashed (%1)</source>
        <translation>FFmpeg ist abgestürzt (%1)</translation>
    </message>
    <message>
        <source>its libraries could not be loaded</source>
        <translation>dessen Bibliotheken ließen sich nicht laden</translation>
    </message>
    <message>
        <source>FFmpeg ended with status %1</source>
        <translation>FFmpeg endete mit Status %1</translation>
    </message>
    <message>
        <source>Frame %1 is damaged, and the decoder has patched it.</source>
        <translation>Einzelbild %1 ist beschädigt, und der Decoder hat es ausgebessert.</translation>
    </message>
    <message>
        <source>its damaged frames</source>
        <translation>die beschädigten Einzelbilder</translation>
    </message>
    <message>
        <source>it is a still, which a clip does not replace. Save the result as a new file</source>
        <translation>die Datei ist ein Standbild, das kein Clip ersetzt. Speichern Sie das Ergebnis als neue Datei</translation>
    </message>
    <message>
        <source>its source &apos;%1&apos; can no longer be read</source>
        <translation>die Quelle „%1“ lässt sich nicht mehr lesen</translation>
    </message>
    <message>
        <source>its codec (%1)</source>
        <translation>den Codec (%1)</translation>
    </message>
    <message>
        <source>Samples were reduced to %1 bits.</source>
        <translation>Die Werte wurden auf %1 Bit verringert.</translation>
    </message>
    <message>
        <source>its colour profile</source>
        <translation>das Farbprofil</translation>
    </message>
    <message>
        <source>its alpha</source>
        <translation>den Alphakanal</translation>
    </message>
    <message>
        <source>its full chroma</source>
        <translation>die volle Farbauflösung</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels and the first frame %3 x %4, but this file needs one size. A numbered sequence takes any</source>
        <translation>es hat %1 x %2 Pixel und das erste Einzelbild %3 x %4, doch diese Datei braucht eine einheitliche Größe. Eine nummerierte Bildfolge nimmt jede auf</translation>
    </message>
    <message>
        <source>Some delays were changed, since %1 holds only those from %2 to %3 ms.</source>
        <translation>Einige Anzeigedauern wurden geändert, da %1 nur solche von %2 bis %3 ms speichert.</translation>
    </message>
    <message>
        <source>Some frames last less than %1 ms, and browsers show those for longer.</source>
        <translation>Einige Einzelbilder dauern weniger als %1 ms, und Browser zeigen solche länger.</translation>
    </message>
    <message>
        <source>it takes no more frames</source>
        <translation>sie nimmt keine weiteren Einzelbilder auf</translation>
    </message>
    <message>
        <source>frame %1 was not written</source>
        <translation>Einzelbild %1 wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>the frames that were left out</source>
        <translation>die ausgelassenen Einzelbilder</translation>
    </message>
    <message>
        <source>its axes (only TIFF holds them)</source>
        <translation>die Achsen (nur TIFF kann sie speichern)</translation>
    </message>
    <message>
        <source>Colours were reduced to the 256 that a frame of a GIF holds.</source>
        <translation>Die Farben wurden auf die 256 reduziert, die ein Einzelbild eines GIF fasst.</translation>
    </message>
    <message>
        <source>Each pixel was made opaque or transparent, since GIF has nothing between.</source>
        <translation>Jedes Pixel wurde deckend oder transparent gemacht, da GIF nichts dazwischen kennt.</translation>
    </message>
    <message>
        <source>its regions of interest</source>
        <translation>die markierten Bereiche (ROI)</translation>
    </message>
    <message>
        <source>ImageJ&apos;s labels, colour tables and overlays</source>
        <translation>die Beschriftungen, Farbtabellen und Overlays von ImageJ</translation>
    </message>
    <message>
        <source>its annotations</source>
        <translation>die Anmerkungen</translation>
    </message>
    <message>
        <source>its depth, colours or bands are not the first frame&apos;s, as an ImageJ or OME stack needs. A numbered sequence takes any</source>
        <translation>seine Farbtiefe, Farben oder Bänder sind nicht die des ersten Einzelbilds, wie es ein ImageJ- oder OME-Stapel verlangt. Eine nummerierte Bildfolge nimmt alle auf</translation>
    </message>
    <message>
        <source>a WebP file is limited to 4 GB</source>
        <translation>eine WebP-Datei ist auf 4 GB begrenzt</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is another frame, and this image has only one. Open a clip, or choose a file or an earlier result for it, as in -p %2=other.png.</source>
        <translation>%1: „%2“ ist ein anderes Einzelbild, und dieses Bild hat nur eines. Öffnen Sie einen Clip, oder wählen Sie dafür eine Datei oder ein früheres Ergebnis, etwa mit -p %2=other.png.</translation>
    </message>
    <message>
        <source>%1 keeps a state from frame to frame, so it cannot run in tiles.</source>
        <translation>%1 behält einen Zustand von Einzelbild zu Einzelbild und kann daher nicht in Kacheln laufen.</translation>
    </message>
    <message>
        <source>Too many steps ask for other frames of each other&apos;s results.</source>
        <translation>Zu viele Schritte verlangen andere Einzelbilder von den Ergebnissen der anderen.</translation>
    </message>
    <message>
        <source>A later step asks for other frames of what %1 gives, which depends on all the frames before. Put that step first.</source>
        <translation>Ein späterer Schritt verlangt andere Einzelbilder des Ergebnisses von %1, das von allen vorigen Einzelbildern abhängt. Stellen Sie jenen Schritt davor.</translation>
    </message>
    <message>
        <source>A keyframe is a time and a value, as in 1.5s:20, with &apos;;&apos; before the next. &apos;%1&apos; is none.</source>
        <translation>Ein Keyframe ist eine Zeit und ein Wert, etwa 1.5s:20, mit „;“ vor dem nächsten. „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>Keyframes go by rising time, but %1s follows %2s.</source>
        <translation>Keyframes stehen in zeitlicher Folge, aber %1s folgt auf %2s.</translation>
    </message>
    <message>
        <source>Another frame is a whole number from -%1 to %1, such as -1 for the one before, and not &apos;%2&apos;.</source>
        <translation>Ein anderes Einzelbild ist eine ganze Zahl von -%1 bis %1, etwa -1 für das vorige, und nicht „%2“.</translation>
    </message>
    <message>
        <source>The keyframes of &apos;%1&apos; must all have as many numbers.</source>
        <translation>Die Keyframes von „%1“ müssen alle gleich viele Zahlen haben.</translation>
    </message>
    <message>
        <source>A default has no keyframes. Give them as the step&apos;s value.</source>
        <translation>Ein Standardwert hat keine Keyframes. Geben Sie sie als Wert des Schritts an.</translation>
    </message>
    <message>
        <source>@%1 is for an image, which &apos;%2&apos; is not. For the frame&apos;s number, write &apos;@value frame&apos;.</source>
        <translation>@%1 gilt für ein Bild, was „%2“ nicht ist. Für die Nummer des Einzelbilds schreiben Sie „@value frame“.</translation>
    </message>
    <message>
        <source>An image is either @previous or another @frame of the input.</source>
        <translation>Ein Bild ist entweder @previous oder ein anderes @frame der Eingabe.</translation>
    </message>
    <message>
        <source>--codec is for a video, and &apos;%1&apos; is none. A video&apos;s suffix is one of %2.</source>
        <translation>--codec gilt für Videos, und „%1“ ist keines. Ein Video hat eine der Endungen %2.</translation>
    </message>
    <message>
        <source>This is frame %1, with the state of playing from the start.</source>
        <translation>Dies ist Einzelbild %1, mit dem Zustand beim Abspielen von Anfang an.</translation>
    </message>
    <message>
        <source>This is frame %1, since playing from the start already fails there.</source>
        <translation>Dies ist Einzelbild %1, da das Abspielen von Anfang an schon dort scheitert.</translation>
    </message>
    <message>
        <source>A step&apos;s state did not fit, and began from zeros.</source>
        <translation>Der Zustand eines Schritts passte nicht und begann mit Nullen.</translation>
    </message>
    <message>
        <source>, with zeros for a state that did not fit it</source>
        <translation>, mit Nullen für einen Zustand, der nicht dazu passte</translation>
    </message>
    <message>
        <source>This pass needs a @makes, since a forward transform has a size of its own and is not read here.</source>
        <translation>Dieser Pass braucht ein @makes, denn eine Hintransformation hat eine eigene Größe und wird hier nicht gelesen.</translation>
    </message>
    <message>
        <source>its source &apos;%1&apos; has changed since it was opened</source>
        <translation>die Quelle „%1“ hat sich seit dem Öffnen geändert</translation>
    </message>
    <message>
        <source>A video is filtered only where it is named or opened, and not with its folder.</source>
        <translation>Ein Video wird nur gefiltert, wenn es genannt oder geöffnet wird, und nicht mit seinem Ordner.</translation>
    </message>
    <message>
        <source>A result would replace &apos;%1&apos;, which is open in a tab. Close that first.</source>
        <translation>Ein Ergebnis würde „%1“ ersetzen, das in einem Tab geöffnet ist. Schließen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>%1 cannot hold the codec &apos;%2&apos;. Use one of %3, or a name that ends in .mkv</source>
        <translation>%1 kann den Codec „%2“ nicht aufnehmen. Verwenden Sie einen von %3 oder einen Namen, der auf .mkv endet</translation>
    </message>
    <message>
        <source>Frame %1 is damaged, and frame %2 builds on it.</source>
        <translation>Einzelbild %1 ist beschädigt, und Einzelbild %2 baut darauf auf.</translation>
    </message>
    <message>
        <source>The case has neither an &quot;input&quot; nor a &quot;size&quot;.</source>
        <translation>Der Testfall hat weder &quot;input&quot; noch &quot;size&quot;.</translation>
    </message>
    <message>
        <source>The picture differs by more than the tolerance of %1.</source>
        <translation>Das Bild weicht um mehr als die Toleranz von %1 ab.</translation>
    </message>
    <message>
        <source>The picture has another number of bands.</source>
        <translation>Das Bild hat eine andere Anzahl von Bändern.</translation>
    </message>
    <message>
        <source>The case expects rows, and no step lists any.</source>
        <translation>Der Testfall erwartet Zeilen, und kein Schritt listet welche auf.</translation>
    </message>
    <message>
        <source>The case is for %1 only.</source>
        <translation>Der Testfall gilt nur für %1.</translation>
    </message>
    <message>
        <source>The case expects outputs, and no step has any.</source>
        <translation>Der Testfall erwartet Ausgaben, und kein Schritt hat welche.</translation>
    </message>
    <message>
        <source>Line %1 of &apos;%2&apos; does not have a number for each column.</source>
        <translation>Zeile %1 von „%2“ hat nicht für jede Spalte eine Zahl.</translation>
    </message>
    <message>
        <source>Its &quot;outputs&quot; name none.</source>
        <translation>Unter &quot;outputs&quot; ist keine Ausgabe genannt.</translation>
    </message>
    <message>
        <source>No step has an output &apos;%1&apos;.</source>
        <translation>Kein Schritt hat eine Ausgabe „%1“.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is %2, and %3 is expected.</source>
        <translation>Die Ausgabe „%1“ ist %2, erwartet wird %3.</translation>
    </message>
    <message>
        <source>The columns are %1, and %2 are expected.</source>
        <translation>Die Spalten sind %1, erwartet werden %2.</translation>
    </message>
    <message>
        <source>The number of rows is %1, and %2 is expected.</source>
        <translation>Die Anzahl der Zeilen ist %1, erwartet wird %2.</translation>
    </message>
    <message>
        <source>The expected row of line %1 is missing: %2</source>
        <translation>Die erwartete Zeile %1 fehlt: %2</translation>
    </message>
    <message>
        <source>The expected row of line %1 is out of order: %2</source>
        <translation>Die erwartete Zeile %1 steht an anderer Stelle: %2</translation>
    </message>
    <message>
        <source>This row is not expected: %1</source>
        <translation>Diese Zeile wird nicht erwartet: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot hold this picture without loss.</source>
        <translation>„%1“ kann dieses Bild nicht verlustfrei aufnehmen.</translation>
    </message>
    <message>
        <source>A .%1 file can.</source>
        <translation>Eine .%1-Datei kann es.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; means nothing here.</source>
        <translation>Der Schlüssel &quot;%1&quot; hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>Its &quot;size&quot; must be a width and a height such as &quot;640x480&quot;.</source>
        <translation>&quot;size&quot; muss eine Breite und eine Höhe wie &quot;640x480&quot; sein.</translation>
    </message>
    <message>
        <source>Its &quot;backend&quot; must be &quot;cuda&quot; or &quot;opencl&quot;.</source>
        <translation>&quot;backend&quot; muss &quot;cuda&quot; oder &quot;opencl&quot; sein.</translation>
    </message>
    <message>
        <source>It expects nothing. Give &quot;expected&quot; a &quot;picture&quot;, &quot;outputs&quot; or &quot;rows&quot;.</source>
        <translation>Es wird nichts erwartet. Geben Sie unter &quot;expected&quot; &quot;picture&quot;, &quot;outputs&quot; oder &quot;rows&quot; an.</translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is not &quot;%1&quot;.</source>
        <translation>&quot;format&quot; ist nicht &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Its &quot;size&quot; stands in place of an &quot;input&quot;. Give one or the other.</source>
        <translation>&quot;size&quot; steht anstelle von &quot;input&quot;. Geben Sie nur eines von beiden an.</translation>
    </message>
    <message>
        <source>There is no file or folder &apos;%1&apos;.</source>
        <translation>Es gibt keine Datei und keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>There is no test case (*.%1) in &apos;%2&apos;.</source>
        <translation>In „%2“ gibt es keinen Testfall (*.%1).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a test case, a project nor a folder.</source>
        <translation>„%1“ ist weder ein Testfall noch ein Projekt oder ein Ordner.</translation>
    </message>
    <message>
        <source>No test case in the folder of &apos;%1&apos; names it as its &quot;project&quot;.</source>
        <translation>Kein Testfall im Ordner von „%1“ nennt es als sein &quot;project&quot;.</translation>
    </message>
    <message>
        <source>--format takes a layout, or one of %1.</source>
        <translation>--format nimmt ein Layout oder eines von %1.</translation>
    </message>
    <message>
        <source>Raw frames go to standard output, to a folder, or to a file with one of the suffixes %1.</source>
        <translation>Rohbilder gehen an die Standardausgabe, in einen Ordner oder in eine Datei mit einer der Endungen %1.</translation>
    </message>
    <message>
        <source>A file&apos;s suffix gives its format, so --format %1 needs a name that ends in .%1.</source>
        <translation>Die Endung einer Datei bestimmt ihr Format, daher braucht --format %1 einen Namen, der auf .%1 endet.</translation>
    </message>
    <message>
        <source>Standard input is filtered alone. Name no other input beside &apos;-&apos;.</source>
        <translation>Die Standardeingabe wird allein gefiltert. Nennen Sie neben „-“ keine weitere Eingabe.</translation>
    </message>
    <message>
        <source>Standard input has no name for a result to take. Name a file with -o.</source>
        <translation>Die Standardeingabe hat keinen Namen, den ein Ergebnis übernehmen könnte. Nennen Sie mit -o eine Datei.</translation>
    </message>
    <message>
        <source>Standard output takes the result of one input.</source>
        <translation>Die Standardausgabe nimmt das Ergebnis einer einzigen Eingabe.</translation>
    </message>
    <message>
        <source>Nothing was compared, since the stack gave no result.</source>
        <translation>Nichts wurde verglichen, weil der Stapel kein Ergebnis lieferte.</translation>
    </message>
    <message>
        <source>The two have different colour encodings, and their numbers were compared as they are.</source>
        <translation>Die beiden haben verschiedene Farbkodierungen, und ihre Zahlen wurden unverändert verglichen.</translation>
    </message>
    <message>
        <source>The result differs from the reference by more than the tolerance of %1.</source>
        <translation>Das Ergebnis weicht um mehr als die Toleranz von %1 von der Referenz ab.</translation>
    </message>
    <message>
        <source>Name a filter to compare, with -f, or a picture, with --reference.</source>
        <translation>Nennen Sie zum Vergleichen einen Filter mit -f oder ein Bild mit --reference.</translation>
    </message>
    <message>
        <source>With --reference the stack runs on one device, and --device names %1.</source>
        <translation>Mit --reference läuft der Stapel auf einem Gerät, und --device nennt %1.</translation>
    </message>
    <message>
        <source>%1 takes the name of a file.</source>
        <translation>%1 erwartet den Namen einer Datei.</translation>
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
        <translation>Aufruf:
  lampwork [IMAGE...|PROJECT] [STACK]    die Werkbank öffnen
  lampwork flashlight                    nur die klassische Taschenlampe zeigen
  lampwork apply INPUT... -o OUT STACK   Dateien filtern; OUT ist eine Datei, ein Ordner/ oder out/{name}.png
  lampwork check KERNEL...               nur kompilieren und DATEI:ZEILE:SPALTE: error: TEXT ausgeben
  lampwork check --size WxH STACK        native Kernel zudem auf dem Host verfolgen und ihre Bindungen prüfen
  lampwork debug [IMAGE] STACK           Fehlzugriffe, Data Races und divergente Barrieren zeilengenau finden
  lampwork bench [IMAGE] STACK           Filter auf dem Gerät messen
  lampwork compare IMAGE STACK           auf zwei Geräten ausführen und die Abweichung messen; -o zeichnet sie
  lampwork compare IMAGE [STACK] --reference FILE
                                         dasselbe gegen ein Bild; ohne STACK zwischen den beiden Dateien
  lampwork test [FOLDER|PROJECT|CASE]... Testfälle auf jedem Backend ausführen; -o FOLDER bewahrt Fehlschläge auf
  lampwork tune [IMAGE] STACK            die schnellste Gruppengröße und @tune-Konstanten finden und merken
  lampwork tune --forget [STACK]         sie für diese oder für alle Filter vergessen
  lampwork export [IMAGE] STACK -o DIR   ein CMake-Projekt für CUDA oder OpenCL schreiben, das ohne Lampwork auskommt
  lampwork devices [--json]              die Geräte auflisten
  lampwork doctor                        sagen, welche GPUs funktionieren und was den anderen hilft
  lampwork filters [NAME...] [--json]    die Filter auflisten oder einzelne beschreiben
  lampwork cache [clear] [--json]        die kompilierten Kernel zeigen oder löschen

STACK ist ein- oder mehrmals: -f PRESET|FILE[:KERNEL]|user:NAME [-p NAME=VALUE]...
oder: --recipe FILE
Als INPUT oder OUT steht - für die Standardeingabe oder -ausgabe.

Nach einem -f:
  --as NAME                    sein Ergebnis @NAME nennen; @input ist das Bild selbst
  --from @NAME                 seine Eingabe, statt des Schritts davor
  -p NAME=@OTHER               ein früheres Ergebnis als Bild; eine Datei namens @x ist ./@x
  -p NAME=&apos;0s:A;2s:B&apos;          ein Wert, der in zwei Sekunden von A nach B geht
  --mask @NAME|FILE            nur dort wirken, wo dieses Bild hell und deckend ist
  --opacity 0-1                sein Ergebnis mit seiner Eingabe mischen

Optionen:
  --depth 8|16|float           des Ergebnisses; sonst die der Eingabe
  --backend auto|cuda|opencl   auto nimmt das beste vorhandene Gerät
  --device ID                  eines aus „lampwork devices“; compare erwartet zwei
  --tolerance N                für compare: erlaubte Abweichung in Codewerten; voreingestellt 1
  --junit FILE.xml             für test: die Ergebnisse als JUnit-XML schreiben
  --update                     für test: die Ergebnisse abweichender Testfälle übernehmen
  --size WxH                   ein leeres Bild statt einer Eingabe
  --raw WxH:LAYOUT             Größe und Layout von Eingaben ohne Header, etwa 1920x1080:nv12
  --format NAME                für apply: das der Standardausgabe oder das Layout geschriebener Rohbilder
  --timeout SECONDS            ein Bild nach dieser Zeit aufgeben
  -I DIR, -D NAME=VALUE        für den Präprozessor
  --bind ARGUMENT=ROLE         die Rolle eines Arguments eines nativen Kernels angeben
  --report FILE.json           Gerät, Kompilierungen und Zeiten schreiben
  --trace FILE.json            eine Zeitleiste der Transfers und Kernel für Perfetto schreiben
  --schedule serial|queues|out-of-order
                               ob und wie Transfers und Kernel überlappen; voreingestellt queues
  --frames N                   für bench: das Bild mit jedem Ablauf N-mal durchschicken
  --memory 256M                Obergrenze des Gerätespeichers; größere Bilder laufen in Kacheln
  --reach N                    wie weit ein Filter ohne @reach liest; erlaubt Kacheln
  --csv FILE                   die Zeilen schreiben, die der Filter davor liefert
  --recursive                  auch Unterordner lesen
  --skip-existing              erledigte Eingaben auslassen; setzt eine Stapelverarbeitung fort, auch beim Ersetzen der Eingaben
  --shard K/N                  von je N Dateien die K-te nehmen
  --range A-B                  nur diese Einzelbilder, gezählt ab 0
  --duration SECONDS           aus einem Standbild oder Generator einen Clip machen
  --fps N                      Bilder pro Sekunde, etwa 25 oder 30000/1001; ein Video behält seine
  --codec NAME                 eines Videos: h264, h265, vp9, ffv1 oder prores
  --quality 1-100              für JPEG, WebP und Video
  --compression 0-9            für PNG und TIFF
  --metadata all|none          sonst erhält eine neue Datei alles außer GPS-Position und Seriennummern
  --background COLOUR          was in einem Format ohne Alpha durchscheint; voreingestellt Weiß
  --in-place                   eine Ausgabe darf ihre Eingabe ersetzen
  --overwrite                  Dateien in einem Ordner ersetzen, den eine Stapelverarbeitung liest, oder in dem eines Exports
  --help, --version

Exit-Status: 0 erledigt, 1 etwas schlug fehl, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>Standard input holds either the image or the recipe, and not both.</source>
        <translation>Die Standardeingabe enthält entweder das Bild oder das Rezept, nicht beides.</translation>
    </message>
    <message>
        <source>--raw is for inputs without a header, and there is none such.</source>
        <translation>--raw gilt für Eingaben ohne Header, und eine solche gibt es nicht.</translation>
    </message>
    <message>
        <source>Standard input is a terminal. Pipe an image into it, or name a file.</source>
        <translation>Die Standardeingabe ist ein Terminal. Leiten Sie ein Bild hinein, oder nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Standard output is a terminal. Pipe it into a program, or name a file with -o.</source>
        <translation>Die Standardausgabe ist ein Terminal. Leiten Sie sie in ein Programm, oder nennen Sie mit -o eine Datei.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to a test case, and is not replaced.</source>
        <translation>„%1“ gehört zu einem Testfall und wird nicht ersetzt.</translation>
    </message>
    <message>
        <source>%1: skipped. %2</source>
        <translation>%1: übersprungen. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not updated, since a case also reads it.</source>
        <translation>„%1“ wurde nicht aktualisiert, weil ein Testfall die Datei auch liest.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not updated, since several cases expect it. Update one of them alone.</source>
        <translation>„%1“ wurde nicht aktualisiert, weil mehrere Testfälle die Datei erwarten. Aktualisieren Sie einen davon allein.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed, %3 skipped</source>
        <translation>%1 bestanden, %2 fehlgeschlagen, %3 übersprungen</translation>
    </message>
    <message>
        <source>%1, %2 updated</source>
        <translation>%1, %2 aktualisiert</translation>
    </message>
    <message>
        <source>No case was run, since there is no device for any.</source>
        <translation>Kein Testfall wurde ausgeführt, weil es für keinen ein Gerät gibt.</translation>
    </message>
    <message>
        <source>undefined</source>
        <comment>PSNR</comment>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>infinite</source>
        <comment>PSNR</comment>
        <translation>unendlich</translation>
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
        <translation>%1, zuerst bei Pixel (%2, %3)</translation>
    </message>
    <message>
        <source>With NaN on both sides</source>
        <translation>Mit NaN auf beiden Seiten</translation>
    </message>
    <message>
        <source>The depths differ</source>
        <translation>Die Farbtiefen sind verschieden</translation>
    </message>
    <message>
        <source>compared as whole numbers</source>
        <translation>als ganze Zahlen verglichen</translation>
    </message>
    <message>
        <source>compared at %1 bits</source>
        <translation>mit %1 Bit verglichen</translation>
    </message>
    <message>
        <source>Bands on one side only, not compared</source>
        <translation>Bänder nur auf einer Seite, nicht verglichen</translation>
    </message>
    <message>
        <source>The sizes differ: the result is %1, and the reference is %2.</source>
        <translation>Die Größen sind verschieden: Das Ergebnis hat %1, die Referenz %2.</translation>
    </message>
    <message>
        <source>it is not an image in any known format. As the input, raw frames take their size and layout from an option such as --raw 1920x1080:nv12</source>
        <translation>es ist kein Bild in einem bekannten Format. Als Eingabe erhalten Rohbilder Größe und Layout aus einer Option wie --raw 1920x1080:nv12</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a layout of raw frames.</source>
        <translation>„%1“ ist kein Layout für Rohbilder.</translation>
    </message>
    <message>
        <source>The layouts are %1.</source>
        <translation>Die Layouts sind %1.</translation>
    </message>
    <message>
        <source>%1 is not YUV, and so has neither a matrix nor a range.</source>
        <translation>%1 ist kein YUV und hat daher weder Matrix noch Wertebereich.</translation>
    </message>
    <message>
        <source>A layout takes one matrix (%1) and one range (%2), so &apos;%3&apos; has no place.</source>
        <translation>Ein Layout nimmt eine Matrix (%1) und einen Wertebereich (%2), daher passt „%3“ nicht.</translation>
    </message>
    <message>
        <source>Raw frames have a size and a layout, such as 1920x1080:nv12, and not &apos;%1&apos;.</source>
        <translation>Rohbilder haben eine Größe und ein Layout, etwa 1920x1080:nv12, nicht „%1“.</translation>
    </message>
    <message>
        <source>a frame of %1 has %2 bytes, which is %3 more than there are</source>
        <translation>ein Einzelbild in %1 hat %2 Bytes, also %3 mehr, als vorhanden sind</translation>
    </message>
    <message>
        <source>a frame of %1 has %2 bytes, so there are %3 too many for %4 of them, and %5 too few for %6</source>
        <translation>ein Einzelbild in %1 hat %2 Bytes, also sind es %3 zu viel für %4 davon und %5 zu wenig für %6</translation>
    </message>
    <message>
        <source>Some samples have more bits than %1 has, and were clamped. The layout may be another.</source>
        <translation>Manche Werte haben mehr Bits als %1 und wurden begrenzt. Vielleicht ist das Layout ein anderes.</translation>
    </message>
    <message>
        <source>samples with more bits than its layout</source>
        <translation>Werte mit mehr Bits als ihr Layout</translation>
    </message>
    <message>
        <source>a frame of YUV may have up to %1 pixels</source>
        <translation>ein Einzelbild in YUV darf bis zu %1 Pixel haben</translation>
    </message>
    <message>
        <source>it has %1 frames, and the limit is %2</source>
        <translation>sie hat %1 Einzelbilder, und die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>a pipe gives each of its frames once</source>
        <translation>eine Pipe liefert jedes Einzelbild nur einmal</translation>
    </message>
    <message>
        <source>its layout</source>
        <translation>ihr Layout</translation>
    </message>
    <message>
        <source>Its frames are %1, which the file itself does not say.</source>
        <translation>Ihre Einzelbilder sind %1, was in der Datei selbst nicht steht.</translation>
    </message>
    <message>
        <source>its NumPy header is truncated or damaged</source>
        <translation>ihr NumPy-Header ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the array holds %1, and an image needs real numbers of up to 64 bits</source>
        <translation>das Array enthält %1, und ein Bild braucht reelle Zahlen mit bis zu 64 Bit</translation>
    </message>
    <message>
        <source>the array holds Python objects, which are never unpickled. Convert it to numbers with astype() before saving it</source>
        <translation>das Array enthält Python-Objekte, die nie mit pickle geladen werden. Wandeln Sie es vor dem Speichern mit astype() in Zahlen um</translation>
    </message>
    <message>
        <source>complex numbers</source>
        <translation>komplexe Zahlen</translation>
    </message>
    <message>
        <source>values of type &apos;%1&apos;</source>
        <translation>Werte vom Typ „%1“</translation>
    </message>
    <message>
        <source>records of a structured type</source>
        <translation>Datensätze eines strukturierten Typs</translation>
    </message>
    <message>
        <source>it is of version %1.%2 of NumPy&apos;s format, and only 1.0 to 3.0 are known</source>
        <translation>sie hat Version %1.%2 des NumPy-Formats, und bekannt sind nur 1.0 bis 3.0</translation>
    </message>
    <message>
        <source>its shape %1 needs %2 bytes, and it has %3</source>
        <translation>ihre Form %1 braucht %2 Bytes, und sie hat %3</translation>
    </message>
    <message>
        <source>the array has the shape %1, and an image has (H, W), (H, W, C) or (N, H, W, C)</source>
        <translation>das Array hat die Form %1, und ein Bild hat (H, W), (H, W, C) oder (N, H, W, C)</translation>
    </message>
    <message>
        <source>the array is empty, with the shape %1</source>
        <translation>das Array ist leer, mit der Form %1</translation>
    </message>
    <message>
        <source>Its last channel has negative numbers, and so is a further band and not alpha.</source>
        <translation>Ihr letzter Kanal hat negative Zahlen und ist daher ein weiteres Band und kein Alpha.</translation>
    </message>
    <message>
        <source>Its last channel is taken as alpha, though its numbers lie outside 0..1.</source>
        <translation>Ihr letzter Kanal gilt als Alpha, obwohl seine Zahlen außerhalb von 0..1 liegen.</translation>
    </message>
    <message>
        <source>The shape %1 was read with %2 bands, since channels come last. Grey frames have the shape (N, H, W, 1).</source>
        <translation>Die Form %1 wurde mit %2 Bändern gelesen, da die Kanäle zuletzt stehen. Graue Einzelbilder haben die Form (N, H, W, 1).</translation>
    </message>
    <message>
        <source>it is an archive of arrays. Unzip it, or save one array with numpy.save()</source>
        <translation>sie ist ein Archiv von Arrays. Entpacken Sie es, oder speichern Sie ein Array mit numpy.save()</translation>
    </message>
    <message>
        <source>its depth, colours or bands are not the first frame&apos;s, as an array needs. A numbered sequence takes any</source>
        <translation>Tiefe, Farben oder Bänder sind nicht die des ersten Einzelbilds, wie es ein Array verlangt. Eine nummerierte Folge nimmt beliebige</translation>
    </message>
    <message>
        <source>The numbers keep their own tone curve and colours, but will be read as linear sRGB.</source>
        <translation>Die Zahlen behalten ihre Tonwertkurve und ihre Farben, werden aber als lineares sRGB gelesen werden.</translation>
    </message>
    <message>
        <source>The numbers keep their own tone curve and colours, but will be read as sRGB.</source>
        <translation>Die Zahlen behalten ihre Tonwertkurve und ihre Farben, werden aber als sRGB gelesen werden.</translation>
    </message>
    <message>
        <source>Lampwork has no samples of this array&apos;s type.</source>
        <translation>Lampwork kennt keine Werte vom Typ dieses Arrays.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>dem Host</translation>
    </message>
    <message>
        <source>CUDA device %1</source>
        <translation>CUDA-Gerät %1</translation>
    </message>
    <message>
        <source>An image has sides under ten million, and up to %1 channels.</source>
        <translation>Ein Bild hat Seiten unter zehn Millionen und bis zu %1 Kanäle.</translation>
    </message>
    <message>
        <source>This array is on a device that is not CUDA&apos;s. Copy it to the host.</source>
        <translation>Dieses Array liegt auf einem Gerät, das nicht zu CUDA gehört. Kopieren Sie es auf den Host.</translation>
    </message>
    <message>
        <source>This array starts at an address that does not suit its type. Copy it.</source>
        <translation>Dieses Array beginnt an einer Adresse, die nicht zu seinem Typ passt. Kopieren Sie es.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on %2, and the image is on %3.</source>
        <translation>„%1“ liegt auf %2, das Bild aber auf %3.</translation>
    </message>
    <message>
        <source>&apos;out&apos; overlaps itself: several of its elements lie at one address.</source>
        <translation>„out“ überlappt sich selbst: Mehrere seiner Elemente liegen an einer Adresse.</translation>
    </message>
    <message>
        <source>&apos;out&apos; overlaps an input, which the filter reads while it writes. Give it other memory.</source>
        <translation>„out“ überlappt eine Eingabe, die der Filter beim Schreiben liest. Geben Sie ihm anderen Speicher.</translation>
    </message>
    <message>
        <source>The image is on %1, and this filter is for %2.</source>
        <translation>Das Bild liegt auf %1, dieser Filter ist aber für %2.</translation>
    </message>
    <message>
        <source>This filter was pickled by another version of Lampwork. Use one version on all machines, and keep filters in their own files or in recipes.</source>
        <translation>Dieser Filter wurde von einer anderen Version von Lampwork serialisiert. Verwenden Sie auf allen Rechnern dieselbe Version, und bewahren Sie Filter in eigenen Dateien oder in Rezepten auf.</translation>
    </message>
    <message>
        <source>A recipe needs a step that is switched on.</source>
        <translation>Ein Rezept braucht einen eingeschalteten Schritt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one step&apos;s alone. Name the step with &quot;as&quot;, and pass NAME={&quot;%1&quot;: VALUE}.</source>
        <translation>„%1“ gehört nicht nur zu einem Schritt. Benennen Sie den Schritt mit &quot;as&quot;, und übergeben Sie NAME={&quot;%1&quot;: VALUE}.</translation>
    </message>
    <message>
        <source>There is no CUDA device %1.</source>
        <translation>Es gibt kein CUDA-Gerät %1.</translation>
    </message>
    <message>
        <source>%1 needs the whole image, so it cannot run on pieces of it.</source>
        <translation>%1 braucht das ganze Bild und kann daher nicht auf Stücken davon laufen.</translation>
    </message>
    <message>
        <source>A filter reads beyond the piece of the image that it was given. Raise its reach.</source>
        <translation>Ein Filter liest über das Stück des Bildes hinaus, das er erhalten hat. Erhöhen Sie seine Reichweite.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no report, and is not replaced.</source>
        <translation>„%1“ ist kein Bericht und wird nicht ersetzt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has several frames, and only one picture can be compared.</source>
        <translation>„%1“ hat mehrere Einzelbilder, und verglichen werden kann nur eines.</translation>
    </message>
    <message>
        <source>A DCTL needs a function &apos;transform&apos; that returns a float3 or a float4.</source>
        <translation>Eine DCTL braucht eine Funktion „transform“, die ein float3 oder ein float4 zurückgibt.</translation>
    </message>
    <message>
        <source>As plain CUDA, this fails: %1</source>
        <translation>Als reines CUDA schlägt dies fehl: %1</translation>
    </message>
    <message>
        <source>As plain OpenCL, this fails: %1</source>
        <translation>Als reines OpenCL schlägt dies fehl: %1</translation>
    </message>
    <message>
        <source>This table&apos;s numbers should follow between braces.</source>
        <translation>Die Zahlen dieser Tabelle sollten in geschweiften Klammern folgen.</translation>
    </message>
    <message>
        <source>A parametric ACES transform needs Resolve&apos;s own ACES code.</source>
        <translation>Eine parametrische ACES-Transformation braucht den ACES-Code von Resolve.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of a variable.</source>
        <translation>„%1“ kann nicht der Name einer Variablen sein.</translation>
    </message>
    <message>
        <source>There is no kind of control &apos;%1&apos;.</source>
        <translation>Es gibt kein Bedienelement der Art „%1“.</translation>
    </message>
    <message>
        <source>A %1 takes %2 arguments.</source>
        <translation>Ein %1 erwartet %2 Argumente.</translation>
    </message>
    <message>
        <source>A combo box takes the number of its first choice, and two lists between braces.</source>
        <translation>Eine Auswahlliste erwartet die Nummer ihrer Voreinstellung und zwei Listen in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an encrypted DCTL, which only Resolve can run.</source>
        <translation>„%1“ ist eine verschlüsselte DCTL, die nur Resolve ausführen kann.</translation>
    </message>
    <message>
        <source>This is a DCTL. Give it a name that ends in .dctl.</source>
        <translation>Dies ist eine DCTL. Geben Sie ihr einen Namen, der auf .dctl endet.</translation>
    </message>
    <message>
        <source>Kernels and headers (*.cl *.cu *.dctl *.h *.cuh *.clh *.inc)</source>
        <translation>Kernel und Header (*.cl *.cu *.dctl *.h *.cuh *.clh *.inc)</translation>
    </message>
    <message>
        <source>@arg has no effect here. Put it on a line above the function.</source>
        <translation>@arg wirkt hier nicht. Setzen Sie es in eine Zeile über der Funktion.</translation>
    </message>
</context>
<context>
    <name>Preset 1-first-filter</name>
    <message>
        <source>A First Filter</source>
        <translation>Ein erster Filter</translation>
    </message>
    <message>
        <source>A few lines that tint a picture, with a slider and a colour.</source>
        <translation>Ein paar Zeilen, die ein Bild tönen, mit einem Regler und einer Farbe.</translation>
    </message>
</context>
<context>
    <name>Preset 2-local-memory</name>
    <message>
        <source>Local Memory</source>
        <translation>Lokaler Speicher</translation>
    </message>
    <message>
        <source>A blur whose group loads each pixel once, and shares it.</source>
        <translation>Eine Unschärfe, deren Gruppe jedes Pixel einmal lädt und teilt.</translation>
    </message>
</context>
<context>
    <name>Preset 3-reduction</name>
    <message>
        <source>A Reduction</source>
        <translation>Eine Reduktion</translation>
    </message>
    <message>
        <source>Finds the brightest pixel of a dim 12-bit image, and counts those near it.</source>
        <translation>Findet das hellste Pixel eines dunklen 12-Bit-Bildes und zählt die ähnlich hellen.</translation>
    </message>
</context>
<context>
    <name>Preset 4-cuda-pipeline</name>
    <message>
        <source>A CUDA Pipeline</source>
        <translation>Eine CUDA-Pipeline</translation>
    </message>
    <message>
        <source>Two plain CUDA kernels that share buffers. It needs an NVIDIA card.</source>
        <translation>Zwei einfache CUDA-Kernel, die Puffer teilen. Braucht eine NVIDIA-Karte.</translation>
    </message>
</context>
<context>
    <name>Preset adaptive-threshold</name>
    <message>
        <source>Adaptive Threshold</source>
        <translation>Adaptiver Schwellenwert</translation>
    </message>
    <message>
        <source>Makes white what is brighter than its surroundings.</source>
        <translation>Macht weiß, was heller als seine Umgebung ist.</translation>
    </message>
    <message>
        <source>local threshold, document, uneven light</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>lokaler Schwellenwert, Dokument, ungleiches Licht</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The size of the surroundings.</source>
        <translation>Die Größe der Umgebung.</translation>
    </message>
    <message>
        <source>offset</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Added to the surroundings&apos; luma. Below 0, a flat area is white.</source>
        <translation>Wird zum Luma der Umgebung addiert. Unter 0 ist eine glatte Fläche weiß.</translation>
    </message>
    <message>
        <source>invert</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Swaps black and white.</source>
        <translation>Vertauscht Schwarz und Weiß.</translation>
    </message>
</context>
<context>
    <name>Preset auto-levels</name>
    <message>
        <source>Auto Levels</source>
        <translation>Auto-Tonwerte</translation>
    </message>
    <message>
        <source>Stretches the tones from black to white.</source>
        <translation>Spreizt die Tonwerte von Schwarz bis Weiß.</translation>
    </message>
    <message>
        <source>clip</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Beschnitt</translation>
    </message>
    <message>
        <source>The percentage of pixels that may be lost at each end.</source>
        <translation>Der Prozentsatz der Pixel, der an jedem Ende verloren gehen darf.</translation>
    </message>
    <message>
        <source>per_channel</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Je Kanal</translation>
    </message>
    <message>
        <source>Stretches each colour by itself, which removes a cast.</source>
        <translation>Spreizt jede Farbe einzeln, was einen Farbstich entfernt.</translation>
    </message>
    <message>
        <source>normalize, auto contrast, stretch</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>normalisieren, Autokontrast, spreizen</translation>
    </message>
</context>
<context>
    <name>Preset bilateral</name>
    <message>
        <source>Bilateral</source>
        <translation>Bilateral</translation>
    </message>
    <message>
        <source>Smooths among similar colours, and keeps edges.</source>
        <translation>Glättet zwischen ähnlichen Farben und erhält Kanten.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The window&apos;s side is 2 * radius + 1.</source>
        <translation>Die Seitenlänge des Fensters ist 2 * Radius + 1.</translation>
    </message>
    <message>
        <source>sigma_space</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma (Raum)</translation>
    </message>
    <message>
        <source>How far neighbours count.</source>
        <translation>Bis zu welchem Abstand Nachbarn zählen.</translation>
    </message>
    <message>
        <source>sigma_range</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma (Farbe)</translation>
    </message>
    <message>
        <source>How much colours may differ.</source>
        <translation>Wie stark sich Farben unterscheiden dürfen.</translation>
    </message>
    <message>
        <source>surface blur, skin</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>matter machen, Haut</translation>
    </message>
</context>
<context>
    <name>Preset blend</name>
    <message>
        <source>Blend</source>
        <translation>Überblenden</translation>
    </message>
    <message>
        <source>Lays a second image over this one.</source>
        <translation>Legt ein zweites Bild über dieses.</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zweites Bild</translation>
    </message>
    <message>
        <source>The image that goes on top.</source>
        <translation>Das Bild, das oben liegt.</translation>
    </message>
    <message>
        <source>mode</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Modus</translation>
    </message>
    <message>
        <source>How the two colours combine.</source>
        <translation>Wie die beiden Farben verrechnet werden.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Multiply</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Negativ multipl.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Darken</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Abdunkeln</translation>
    </message>
    <message>
        <source>Lighten</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Subtract</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Difference</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>opacity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>How much of it shows.</source>
        <translation>Wie viel davon zu sehen ist.</translation>
    </message>
    <message>
        <source>fit</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>What to do if the sizes differ.</source>
        <translation>Was bei verschiedenen Größen geschieht.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <extracomment>A choice for fit</extracomment>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Centre</source>
        <extracomment>A choice for fit</extracomment>
        <translation>Zentrieren</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>A choice for fit</extracomment>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>overlay, layer, composite, multiply</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>überlagern, Ebene, Montage, multiplizieren</translation>
    </message>
</context>
<context>
    <name>Preset block-match</name>
    <message>
        <source>Block Match</source>
        <translation>Block-Matching</translation>
    </message>
    <message>
        <source>Shows where each 16x16 block lies in a second image.</source>
        <translation>Zeigt, wo jeder 16x16-Block in einem zweiten Bild liegt.</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zweites Bild</translation>
    </message>
    <message>
        <source>The image in which blocks are sought.</source>
        <translation>Das Bild, in dem die Blöcke gesucht werden.</translation>
    </message>
    <message>
        <source>all_sums</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Alle Summen</translation>
    </message>
    <message>
        <source>Lists all 256 offsets of each block in the CSV file, and not only the best.</source>
        <translation>Listet in der CSV-Datei alle 256 Verschiebungen jedes Blocks auf, nicht nur die beste.</translation>
    </message>
</context>
<context>
    <name>Preset bloom</name>
    <message>
        <source>Bloom</source>
        <translation>Bloom</translation>
    </message>
    <message>
        <source>Spreads a glow around the brightest parts.</source>
        <translation>Legt einen Schein um die hellsten Stellen.</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Only what is brighter glows.</source>
        <translation>Nur was heller ist, leuchtet.</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The width of the glow.</source>
        <translation>Die Breite des Scheins.</translation>
    </message>
    <message>
        <source>intensity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>The strength of the glow.</source>
        <translation>Die Stärke des Scheins.</translation>
    </message>
    <message>
        <source>glow</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>leuchten, Schein</translation>
    </message>
</context>
<context>
    <name>Preset box</name>
    <message>
        <source>Box Blur</source>
        <translation>Box-Unschärfe</translation>
    </message>
    <message>
        <source>Averages a square around each pixel.</source>
        <translation>Mittelt ein Quadrat um jedes Pixel.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The square&apos;s side is 2 * radius + 1.</source>
        <translation>Die Seitenlänge des Quadrats ist 2 * Radius + 1.</translation>
    </message>
    <message>
        <source>linear</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Lineares Licht</translation>
    </message>
    <message>
        <source>Blurs light, not code values.</source>
        <translation>Zeichnet das Licht weich, nicht die Codewerte.</translation>
    </message>
    <message>
        <source>mean, average</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Mittelwert, Durchschnitt</translation>
    </message>
</context>
<context>
    <name>Preset brightness-contrast</name>
    <message>
        <source>Brightness and Contrast</source>
        <translation>Helligkeit und Kontrast</translation>
    </message>
    <message>
        <source>Brightens or darkens, and spreads the midtones.</source>
        <translation>Hellt auf oder dunkelt ab und spreizt die Mitteltöne.</translation>
    </message>
    <message>
        <source>brightness, contrast, brighten, lighten, darken</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Helligkeit, Kontrast, aufhellen, abdunkeln</translation>
    </message>
    <message>
        <source>brightness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Black and white stay as they are.</source>
        <translation>Schwarz und Weiß bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>contrast</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Steepens the tones at middle grey.</source>
        <translation>Macht die Töne um das mittlere Grau steiler.</translation>
    </message>
</context>
<context>
    <name>Preset canny</name>
    <message>
        <source>Canny Edges</source>
        <translation>Canny-Kanten</translation>
    </message>
    <message>
        <source>Traces edges as lines one pixel thin.</source>
        <translation>Zeichnet Kanten als ein Pixel dünne Linien nach.</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>Blurs away finer detail.</source>
        <translation>Verwischt feinere Details.</translation>
    </message>
    <message>
        <source>low</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Untere Schwelle</translation>
    </message>
    <message>
        <source>An edge goes on while steeper than this.</source>
        <translation>Eine Kante läuft weiter, solange sie steiler ist.</translation>
    </message>
    <message>
        <source>high</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Obere Schwelle</translation>
    </message>
    <message>
        <source>An edge starts where steeper than this.</source>
        <translation>Eine Kante beginnt, wo sie steiler ist.</translation>
    </message>
    <message>
        <source>outline, contours</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Umriss, Konturen</translation>
    </message>
</context>
<context>
    <name>Preset channel-mixer</name>
    <message>
        <source>Channel Mixer</source>
        <translation>Kanalmixer</translation>
    </message>
    <message>
        <source>Mixes or swaps channels, or makes a grey from them.</source>
        <translation>Mischt oder vertauscht Kanäle oder macht ein Grau aus ihnen.</translation>
    </message>
    <message>
        <source>swap channels, infrared</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Kanäle tauschen, Infrarot</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>The new red&apos;s shares of R, G and B.</source>
        <translation>Die Anteile von R, G und B am neuen Rot.</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>The new green&apos;s shares.</source>
        <translation>Die Anteile am neuen Grün.</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>The new blue&apos;s shares.</source>
        <translation>Die Anteile am neuen Blau.</translation>
    </message>
    <message>
        <source>monochrome</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Monochrom</translation>
    </message>
    <message>
        <source>Gives all three the new red.</source>
        <translation>Gibt allen dreien das neue Rot.</translation>
    </message>
    <message>
        <source>keep_greys</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Grau erhalten</translation>
    </message>
    <message>
        <source>Scales each channel&apos;s shares to a sum of 1.</source>
        <translation>Skaliert die Anteile jedes Kanals auf die Summe 1.</translation>
    </message>
</context>
<context>
    <name>Preset chroma-key</name>
    <message>
        <source>Chroma Key</source>
        <translation>Chroma-Key</translation>
    </message>
    <message>
        <source>Makes a green screen, or any colour, transparent.</source>
        <translation>Macht einen Greenscreen oder eine beliebige Farbe transparent.</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The screen.</source>
        <translation>Die Farbe des Hintergrunds.</translation>
    </message>
    <message>
        <source>tolerance</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How near a colour must be to vanish. Grey is 1 away.</source>
        <translation>Wie nah eine Farbe liegen muss, um zu verschwinden. Grau hat den Abstand 1.</translation>
    </message>
    <message>
        <source>softness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>The width of the fade beyond.</source>
        <translation>Die Breite des anschließenden Übergangs.</translation>
    </message>
    <message>
        <source>spill</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbsaum</translation>
    </message>
    <message>
        <source>Removes the screen&apos;s reflection.</source>
        <translation>Entfernt den Widerschein des Hintergrunds.</translation>
    </message>
    <message>
        <source>green screen, remove background, cut out</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Greenscreen, Hintergrund entfernen, freistellen</translation>
    </message>
</context>
<context>
    <name>Preset clahe</name>
    <message>
        <source>Local Contrast (CLAHE)</source>
        <translation>Lokaler Kontrast (CLAHE)</translation>
    </message>
    <message>
        <source>Equalizes each part by itself, up to a limit.</source>
        <translation>Gleicht jeden Bereich einzeln aus, bis zu einer Grenze.</translation>
    </message>
    <message>
        <source>tiles</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>How many cells lie along each side.</source>
        <translation>Wie viele Zellen entlang jeder Seite liegen.</translation>
    </message>
    <message>
        <source>clip_limit</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Kontrastgrenze</translation>
    </message>
    <message>
        <source>The most that a bin may hold, in average bins. Higher is harsher.</source>
        <translation>Der Höchstinhalt einer Klasse, als Vielfaches des Durchschnitts. Höher wirkt härter.</translation>
    </message>
    <message>
        <source>adaptive equalization</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>adaptiver Ausgleich</translation>
    </message>
</context>
<context>
    <name>Preset close</name>
    <message>
        <source>Close</source>
        <translation>Closing</translation>
    </message>
    <message>
        <source>Fills dark details smaller than the square.</source>
        <translation>Füllt dunkle Details, die kleiner als das Quadrat sind.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>Wie weit das Quadrat reicht.</translation>
    </message>
</context>
<context>
    <name>Preset color-balance</name>
    <message>
        <source>Colour Balance</source>
        <translation>Farbbalance</translation>
    </message>
    <message>
        <source>Tints shadows, midtones and highlights apart.</source>
        <translation>Tönt Tiefen, Mitteltöne und Lichter getrennt.</translation>
    </message>
    <message>
        <source>grading, split toning, cast</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Grading, Teiltonung, Farbstich</translation>
    </message>
    <message>
        <source>shadows</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Tiefen</translation>
    </message>
    <message>
        <source>Their tint. Any grey is neutral.</source>
        <translation>Ihre Tönung. Jedes Grau ist neutral.</translation>
    </message>
    <message>
        <source>midtones</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Mitteltöne</translation>
    </message>
    <message>
        <source>highlights</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much of the tints is added.</source>
        <translation>Wie viel von den Tönungen hinzukommt.</translation>
    </message>
</context>
<context>
    <name>Preset color-matrix</name>
    <message>
        <source>Colour Matrix</source>
        <translation>Farbmatrix</translation>
    </message>
    <message>
        <source>Mixes each channel from all three. It starts as sepia.</source>
        <translation>Mischt jeden Kanal aus allen dreien. Anfangs ergibt das Sepia.</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>The new red&apos;s shares of R, G and B.</source>
        <translation>Die Anteile von R, G und B am neuen Rot.</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>The new green&apos;s shares.</source>
        <translation>Die Anteile am neuen Grün.</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>The new blue&apos;s shares.</source>
        <translation>Die Anteile am neuen Blau.</translation>
    </message>
    <message>
        <source>offset</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Added to the new R, G and B.</source>
        <translation>Wird zum neuen R, G und B addiert.</translation>
    </message>
    <message>
        <source>sepia</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Sepia</translation>
    </message>
</context>
<context>
    <name>Preset convolve</name>
    <message>
        <source>Convolve</source>
        <translation>Faltung</translation>
    </message>
    <message>
        <source>Weighs each pixel&apos;s neighbours by any matrix.</source>
        <translation>Gewichtet die Nachbarn jedes Pixels mit einer beliebigen Matrix.</translation>
    </message>
    <message>
        <source>matrix</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>The weights, laid over the picture as written.</source>
        <translation>Die Gewichte, so über das Bild gelegt, wie sie dastehen.</translation>
    </message>
    <message>
        <source>normalize</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Normieren</translation>
    </message>
    <message>
        <source>Divides by the weights&apos; sum, unless that is 0.</source>
        <translation>Teilt durch die Summe der Gewichte, sofern sie nicht 0 ist.</translation>
    </message>
    <message>
        <source>bias</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Is added to the result.</source>
        <translation>Wird zum Ergebnis addiert.</translation>
    </message>
    <message>
        <source>flip</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Turns the matrix by 180 degrees, as a true convolution does.</source>
        <translation>Dreht die Matrix um 180 Grad, wie bei einer echten Faltung.</translation>
    </message>
    <message>
        <source>convolution, custom kernel</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Faltung, eigene Matrix</translation>
    </message>
</context>
<context>
    <name>Preset crop</name>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Keeps a rectangle of the picture.</source>
        <translation>Behält ein Rechteck des Bildes.</translation>
    </message>
    <message>
        <source>x</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Links</translation>
    </message>
    <message>
        <source>The left edge, or -1 to centre it.</source>
        <translation>Der linke Rand, oder -1 zum Zentrieren.</translation>
    </message>
    <message>
        <source>y</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Oben</translation>
    </message>
    <message>
        <source>The top edge, or -1 to centre it.</source>
        <translation>Der obere Rand, oder -1 zum Zentrieren.</translation>
    </message>
    <message>
        <source>width</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Breite</translation>
    </message>
    <message>
        <source>It ends at the picture&apos;s edge.</source>
        <translation>Endet spätestens am Bildrand.</translation>
    </message>
    <message>
        <source>height</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>trim, cut</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>beschneiden, Ausschnitt</translation>
    </message>
    <message>
        <source>Centred</source>
        <extracomment>In place of a number for x
----------
In place of a number for y</extracomment>
        <translation>Mittig</translation>
    </message>
</context>
<context>
    <name>Preset curves</name>
    <message>
        <source>Curves</source>
        <translation>Gradationskurven</translation>
    </message>
    <message>
        <source>Maps tones along a smooth curve through points.</source>
        <translation>Bildet Tonwerte entlang einer glatten Kurve durch Punkte ab.</translation>
    </message>
    <message>
        <source>points</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>A row for each point: a tone, and what it becomes.</source>
        <translation>Eine Zeile je Punkt: ein Tonwert und was aus ihm wird.</translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>The number that stands for white in the points, such as 255.</source>
        <translation>Die Zahl, die in den Punkten für Weiß steht, etwa 255.</translation>
    </message>
    <message>
        <source>channel</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>The colours to change.</source>
        <translation>Die zu ändernden Farben.</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>A choice for channel</extracomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A choice for channel</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A choice for channel</extracomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>A choice for channel</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>tone curve, S-curve</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Tonwertkurve, S-Kurve</translation>
    </message>
</context>
<context>
    <name>Preset deconvolve</name>
    <message>
        <source>Deconvolve</source>
        <translation>Entfalten</translation>
    </message>
    <message>
        <source>Undoes a blur of a known shape and size.</source>
        <translation>Macht eine Unschärfe bekannter Form und Größe rückgängig.</translation>
    </message>
    <message>
        <source>deblur, deconvolution, wiener, refocus</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Unschärfe entfernen, Dekonvolution, Entfaltung, Wiener</translation>
    </message>
    <message>
        <source>shape</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Form</translation>
    </message>
    <message>
        <source>Disc is for a picture out of focus.</source>
        <translation>Scheibe ist für ein falsch fokussiertes Bild.</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <extracomment>A choice for shape</extracomment>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Disc</source>
        <extracomment>A choice for shape</extracomment>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s sigma, or the disc&apos;s radius.</source>
        <translation>Das Sigma der Gaußkurve oder der Radius der Scheibe.</translation>
    </message>
    <message>
        <source>noise</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Less brings back finer detail, and more grain and ringing.</source>
        <translation>Weniger holt feinere Details zurück, aber auch mehr Korn und Säume.</translation>
    </message>
</context>
<context>
    <name>Preset dehaze</name>
    <message>
        <source>Dehaze</source>
        <translation>Dunst entfernen</translation>
    </message>
    <message>
        <source>Clears haze, mist and smoke.</source>
        <translation>Entfernt Dunst, Nebel und Rauch.</translation>
    </message>
    <message>
        <source>fog, clarity, dark channel</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Nebel, Klarheit, dunkler Kanal</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The size of a patch.</source>
        <translation>Die Größe eines Ausschnitts.</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much of the haze is removed.</source>
        <translation>Wie viel vom Dunst entfernt wird.</translation>
    </message>
</context>
<context>
    <name>Preset demosaic</name>
    <message>
        <source>Demosaic</source>
        <translation>Demosaicing</translation>
    </message>
    <message>
        <source>Makes a colour picture from a sensor&apos;s Bayer mosaic.</source>
        <translation>Macht aus dem Bayer-Mosaik eines Sensors ein Farbbild.</translation>
    </message>
    <message>
        <source>debayer, raw, cfa</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Debayering, RAW, CFA</translation>
    </message>
    <message>
        <source>pattern</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Muster</translation>
    </message>
    <message>
        <source>The colours of the top left two by two pixels.</source>
        <translation>Die Farben der zwei mal zwei Pixel oben links.</translation>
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
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Shows and counts where a second image differs.</source>
        <translation>Zeigt und zählt, wo ein zweites Bild abweicht.</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zweites Bild</translation>
    </message>
    <message>
        <source>The image to compare with. Their top left corners meet.</source>
        <translation>Das Vergleichsbild. Die linken oberen Ecken liegen aufeinander.</translation>
    </message>
    <message>
        <source>tolerance</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Only larger differences count.</source>
        <translation>Nur größere Unterschiede zählen.</translation>
    </message>
    <message>
        <source>gain</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Brightens small differences.</source>
        <translation>Hellt kleine Unterschiede auf.</translation>
    </message>
    <message>
        <source>compare, subtract</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>vergleichen, subtrahieren</translation>
    </message>
</context>
<context>
    <name>Preset dilate</name>
    <message>
        <source>Dilate</source>
        <translation>Dilatation</translation>
    </message>
    <message>
        <source>Grows bright areas, and shrinks dark ones.</source>
        <translation>Vergrößert helle Flächen und verkleinert dunkle.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>Wie weit das Quadrat reicht.</translation>
    </message>
</context>
<context>
    <name>Preset displace</name>
    <message>
        <source>Displace</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Moves pixels as a second image says.</source>
        <translation>Verschiebt Pixel so, wie es ein zweites Bild angibt.</translation>
    </message>
    <message>
        <source>warp, ripple, displacement map</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>verzerren, Wellen, Verschiebungskarte</translation>
    </message>
    <message>
        <source>map</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Its red shifts sideways, and its green up and down. Middle grey is no shift.</source>
        <translation>Ihr Rot verschiebt seitwärts, ihr Grün nach oben und unten. Mittleres Grau verschiebt nicht.</translation>
    </message>
    <message>
        <source>across</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>How far to the right full red reads.</source>
        <translation>Wie weit rechts volles Rot liest.</translation>
    </message>
    <message>
        <source>down</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>How far down full green reads.</source>
        <translation>Wie weit unten volles Grün liest.</translation>
    </message>
</context>
<context>
    <name>Preset distance-transform</name>
    <message>
        <source>Distance Transform</source>
        <translation>Distanzkarte</translation>
    </message>
    <message>
        <source>Shows how far each pixel is from a dark one.</source>
        <translation>Zeigt, wie weit jedes Pixel von einem dunklen entfernt ist.</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Luma up to this is dark.</source>
        <translation>Luma bis zu diesem Wert gilt als dunkel.</translation>
    </message>
    <message>
        <source>invert</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Measures to bright pixels instead.</source>
        <translation>Misst stattdessen zu hellen Pixeln.</translation>
    </message>
    <message>
        <source>max_distance</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Größter Abstand</translation>
    </message>
    <message>
        <source>The distance shown as white.</source>
        <translation>Der Abstand, der weiß erscheint.</translation>
    </message>
</context>
<context>
    <name>Preset dither</name>
    <message>
        <source>Dither</source>
        <translation>Dithering</translation>
    </message>
    <message>
        <source>Keeps a few levels, and mixes them in a pattern.</source>
        <translation>Behält wenige Stufen und mischt sie in einem Muster.</translation>
    </message>
    <message>
        <source>posterize, quantize, retro</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Tontrennung, quantisieren, Retro</translation>
    </message>
    <message>
        <source>levels</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>How many each channel keeps.</source>
        <translation>Wie viele jeder Kanal behält.</translation>
    </message>
    <message>
        <source>pattern</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Muster</translation>
    </message>
    <message>
        <source>None takes the nearest level.</source>
        <translation>„Keines“ nimmt die nächste Stufe.</translation>
    </message>
    <message>
        <source>Bayer</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>Bayer</translation>
    </message>
    <message>
        <source>Scattered</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>Gestreut</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>A choice for pattern</extracomment>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>Preset emboss</name>
    <message>
        <source>Emboss</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Presses the image into grey metal, lit from one side.</source>
        <translation>Prägt das Bild in graues, seitlich beleuchtetes Metall.</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Where the light comes from, in degrees anticlockwise from the right.</source>
        <translation>Woher das Licht kommt, in Grad von rechts gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>The depth of the relief.</source>
        <translation>Die Tiefe des Reliefs.</translation>
    </message>
    <message>
        <source>keep</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Bildanteil</translation>
    </message>
    <message>
        <source>How much of the image shows.</source>
        <translation>Wie viel vom Bild zu sehen ist.</translation>
    </message>
</context>
<context>
    <name>Preset equalize</name>
    <message>
        <source>Equalize</source>
        <translation>Egalisieren</translation>
    </message>
    <message>
        <source>Spreads the tones so that all are equally common.</source>
        <translation>Verteilt die Tonwerte so, dass alle gleich häufig sind.</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much of the change to make.</source>
        <translation>Wie viel von der Änderung angewendet wird.</translation>
    </message>
</context>
<context>
    <name>Preset erode</name>
    <message>
        <source>Erode</source>
        <translation>Erosion</translation>
    </message>
    <message>
        <source>Shrinks bright areas, and grows dark ones.</source>
        <translation>Verkleinert helle Flächen und vergrößert dunkle.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>Wie weit das Quadrat reicht.</translation>
    </message>
</context>
<context>
    <name>Preset exposure</name>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Lets in more or less light, as a camera would.</source>
        <translation>Lässt wie eine Kamera mehr oder weniger Licht herein.</translation>
    </message>
    <message>
        <source>stops</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Blendenstufen</translation>
    </message>
    <message>
        <source>Each one doubles the light.</source>
        <translation>Jede verdoppelt das Licht.</translation>
    </message>
    <message>
        <source>offset</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Light that is added everywhere.</source>
        <translation>Licht, das überall hinzukommt.</translation>
    </message>
    <message>
        <source>stops, EV</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Blendenstufen, EV</translation>
    </message>
</context>
<context>
    <name>Preset fill-holes</name>
    <message>
        <source>Fill Holes</source>
        <translation>Löcher füllen</translation>
    </message>
    <message>
        <source>Makes bright objects white, with the holes in them.</source>
        <translation>Macht helle Objekte samt ihren Löchern weiß.</translation>
    </message>
    <message>
        <source>solid, flood fill</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>ausfüllen, Flutfüllung</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Objects have a luma above this.</source>
        <translation>Das Luma der Objekte liegt darüber.</translation>
    </message>
</context>
<context>
    <name>Preset film-grain</name>
    <message>
        <source>Film Grain</source>
        <translation>Filmkorn</translation>
    </message>
    <message>
        <source>Adds the grain of film, most of all in midtones.</source>
        <translation>Fügt Filmkorn hinzu, vor allem in den Mitteltönen.</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>The strength of the grain.</source>
        <translation>Die Stärke des Korns.</translation>
    </message>
    <message>
        <source>size</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The size of a grain.</source>
        <translation>Die Größe eines Korns.</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>From grey grain to coloured.</source>
        <translation>Von grauem bis zu farbigem Korn.</translation>
    </message>
    <message>
        <source>seed</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Each gives another pattern.</source>
        <translation>Jeder ergibt ein anderes Muster.</translation>
    </message>
</context>
<context>
    <name>Preset flashlight</name>
    <message>
        <source>Flashlight</source>
        <translation>Taschenlampe</translation>
    </message>
    <message>
        <source>Darkens the image, but for a pool of light.</source>
        <translation>Verdunkelt das Bild bis auf einen Lichtkegel.</translation>
    </message>
    <message>
        <source>pos</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where the light is.</source>
        <translation>Wo das Licht ist.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far it reaches.</source>
        <translation>Wie weit es reicht.</translation>
    </message>
    <message>
        <source>ambient</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Umgebungslicht</translation>
    </message>
    <message>
        <source>The light that is everywhere.</source>
        <translation>Das Licht, das überall ist.</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The light&apos;s colour.</source>
        <translation>Die Farbe des Lichts.</translation>
    </message>
    <message>
        <source>spotlight, torch</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Scheinwerfer, Spot</translation>
    </message>
</context>
<context>
    <name>Preset flashlight-classic</name>
    <message>
        <source>Classic Flashlight</source>
        <translation>Lampe, klassisch</translation>
    </message>
    <message>
        <source>A yellow glow on black. It needs no image.</source>
        <translation>Ein gelber Schein auf Schwarz. Braucht kein Bild.</translation>
    </message>
    <message>
        <source>pos</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where the light is.</source>
        <translation>Wo das Licht ist.</translation>
    </message>
</context>
<context>
    <name>Preset flip</name>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Mirrors the picture.</source>
        <translation>Spiegelt das Bild.</translation>
    </message>
    <message>
        <source>mirror, flop, reflect, upside down</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Spiegel, umdrehen, auf den Kopf</translation>
    </message>
    <message>
        <source>direction</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Horizontal swaps left and right.</source>
        <translation>„Waagerecht“ vertauscht links und rechts.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <extracomment>A choice for direction</extracomment>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Vertical</source>
        <extracomment>A choice for direction</extracomment>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>A choice for direction</extracomment>
        <translation>Beide</translation>
    </message>
</context>
<context>
    <name>Preset frame-difference</name>
    <message>
        <source>Frame Difference</source>
        <translation>Einzelbild-Differenz</translation>
    </message>
    <message>
        <source>Shows what has changed since the frame before.</source>
        <translation>Zeigt, was sich seit dem vorigen Einzelbild geändert hat.</translation>
    </message>
    <message>
        <source>motion, movement, change</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Bewegung, Änderung</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Davor</translation>
    </message>
    <message>
        <source>The frame to compare with.</source>
        <translation>Das Einzelbild, mit dem verglichen wird.</translation>
    </message>
    <message>
        <source>gain</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Makes small changes visible.</source>
        <translation>Macht kleine Änderungen sichtbar.</translation>
    </message>
</context>
<context>
    <name>Preset gaussian</name>
    <message>
        <source>Gaussian Blur</source>
        <translation>Gauß-Unschärfe</translation>
    </message>
    <message>
        <source>Blurs smoothly, to three sigma each way.</source>
        <translation>Zeichnet gleichmäßig weich, bis drei Sigma in jede Richtung.</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The width of the blur.</source>
        <translation>Die Breite der Unschärfe.</translation>
    </message>
    <message>
        <source>linear</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Lineares Licht</translation>
    </message>
    <message>
        <source>Blurs light, not code values.</source>
        <translation>Zeichnet das Licht weich, nicht die Codewerte.</translation>
    </message>
    <message>
        <source>blur, soften, smooth</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Unschärfe, weichzeichnen, glätten</translation>
    </message>
</context>
<context>
    <name>Preset gradient</name>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Fades from one colour to another. It needs no image.</source>
        <translation>Geht von einer Farbe in eine andere über. Braucht kein Bild.</translation>
    </message>
    <message>
        <source>ramp, fade, fill, graduated</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Rampe, Übergang, füllen, Farbverlauf</translation>
    </message>
    <message>
        <source>shape</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Form</translation>
    </message>
    <message>
        <source>Radial spreads from the start.</source>
        <translation>„Radial“ breitet sich vom Anfang aus.</translation>
    </message>
    <message>
        <source>Linear</source>
        <extracomment>A choice for shape</extracomment>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Radial</source>
        <extracomment>A choice for shape</extracomment>
        <translation>Radial</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>start_color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Anfangsfarbe</translation>
    </message>
    <message>
        <source>end_color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Endfarbe</translation>
    </message>
    <message>
        <source>smooth</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Eases in and out.</source>
        <translation>Beginnt und endet sanft.</translation>
    </message>
    <message>
        <source>Where the fade begins.</source>
        <translation>Wo der Übergang beginnt.</translation>
    </message>
    <message>
        <source>Where it is complete.</source>
        <translation>Wo er vollendet ist.</translation>
    </message>
    <message>
        <source>Up to the start.</source>
        <translation>Gilt bis zum Anfang.</translation>
    </message>
    <message>
        <source>From the end on.</source>
        <translation>Gilt ab dem Ende.</translation>
    </message>
</context>
<context>
    <name>Preset gradient-map</name>
    <message>
        <source>Gradient Map</source>
        <translation>Verlaufsumsetzung</translation>
    </message>
    <message>
        <source>Paints each brightness in a colour of a gradient.</source>
        <translation>Färbt jede Helligkeit mit einer Farbe eines Verlaufs.</translation>
    </message>
    <message>
        <source>duotone, false colour, colourize, toning</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Duoton, Falschfarben, einfärben, Tonung</translation>
    </message>
    <message>
        <source>dark</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>What black becomes.</source>
        <translation>Was aus Schwarz wird.</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>What the midpoint becomes.</source>
        <translation>Was aus dem Mittelpunkt wird.</translation>
    </message>
    <message>
        <source>light</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>What white becomes.</source>
        <translation>Was aus Weiß wird.</translation>
    </message>
    <message>
        <source>midpoint</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>The luma that gets the middle colour.</source>
        <translation>Das Luma, das die mittlere Farbe erhält.</translation>
    </message>
</context>
<context>
    <name>Preset grayscale</name>
    <message>
        <source>Grayscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>Replaces each colour with its Rec. 709 luma.</source>
        <translation>Ersetzt jede Farbe durch ihr Luma nach Rec. 709.</translation>
    </message>
    <message>
        <source>black and white, monochrome, desaturate</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>schwarzweiß, schwarz-weiß, monochrom, entsättigen</translation>
    </message>
</context>
<context>
    <name>Preset guided</name>
    <message>
        <source>Guided Filter</source>
        <translation>Guided Filter</translation>
    </message>
    <message>
        <source>Smooths flat areas and keeps edges, without halos.</source>
        <translation>Glättet Flächen und erhält Kanten, ohne Halos.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far a window reaches.</source>
        <translation>Wie weit ein Fenster reicht.</translation>
    </message>
    <message>
        <source>epsilon</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Variance below this is smoothed.</source>
        <translation>Varianz unter diesem Wert wird geglättet.</translation>
    </message>
</context>
<context>
    <name>Preset halftone</name>
    <message>
        <source>Halftone</source>
        <translation>Halbtonraster</translation>
    </message>
    <message>
        <source>Prints the image in dots of ink.</source>
        <translation>Druckt das Bild in Rasterpunkten.</translation>
    </message>
    <message>
        <source>size</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>From one dot to the next.</source>
        <translation>Der Abstand von einem Punkt zum nächsten.</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The screen&apos;s slant, in degrees.</source>
        <translation>Die Neigung des Rasters in Grad.</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Cyan, magenta and yellow, not black.</source>
        <translation>Cyan, Magenta und Gelb statt Schwarz.</translation>
    </message>
</context>
<context>
    <name>Preset harris</name>
    <message>
        <source>Harris Corners</source>
        <translation>Harris-Ecken</translation>
    </message>
    <message>
        <source>Marks, counts and lists the corners.</source>
        <translation>Markiert, zählt und listet die Ecken.</translation>
    </message>
    <message>
        <source>features, keypoints, interest points</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Merkmale, Schlüsselpunkte</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The size of a corner.</source>
        <translation>Die Größe einer Ecke.</translation>
    </message>
    <message>
        <source>k</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>k</translation>
    </message>
    <message>
        <source>More of it rejects more edges.</source>
        <translation>Mehr davon verwirft mehr Kanten.</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Weaker corners are left out.</source>
        <translation>Schwächere Ecken entfallen.</translation>
    </message>
    <message>
        <source>spacing</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Of corners this near, the strongest stays.</source>
        <translation>Von so nahen Ecken bleibt die stärkste.</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Of the crosses.</source>
        <translation>Die der Kreuze.</translation>
    </message>
    <message>
        <source>arm</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Armlänge</translation>
    </message>
    <message>
        <source>How far a cross reaches.</source>
        <translation>Wie weit ein Kreuz reicht.</translation>
    </message>
</context>
<context>
    <name>Preset hue-saturation</name>
    <message>
        <source>Hue and Saturation</source>
        <translation>Farbton/Sättigung</translation>
    </message>
    <message>
        <source>Shifts colours, and makes them strong or pale.</source>
        <translation>Verschiebt Farben und macht sie kräftig oder blass.</translation>
    </message>
    <message>
        <source>hue</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Degrees from red towards green.</source>
        <translation>Grad von Rot in Richtung Grün.</translation>
    </message>
    <message>
        <source>saturation</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>0 is grey, and 1 no change.</source>
        <translation>0 ist Grau, 1 ändert nichts.</translation>
    </message>
    <message>
        <source>lightness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>-1 is black, and 1 white.</source>
        <translation>-1 ist Schwarz, 1 ist Weiß.</translation>
    </message>
    <message>
        <source>HSL, HSV, saturation</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>HSL, HSV, Sättigung</translation>
    </message>
</context>
<context>
    <name>Preset inpaint</name>
    <message>
        <source>Inpaint</source>
        <translation>Ausbessern</translation>
    </message>
    <message>
        <source>Fills what you paint over from its surroundings.</source>
        <translation>Füllt, was Sie übermalen, aus seiner Umgebung.</translation>
    </message>
    <message>
        <source>heal, retouch, remove, spot, scratch, dust</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>heilen, retuschieren, entfernen, Fleck, Kratzer, Staub</translation>
    </message>
    <message>
        <source>holes</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>White where the picture is replaced.</source>
        <translation>Weiß, wo das Bild ersetzt wird.</translation>
    </message>
</context>
<context>
    <name>Preset invert</name>
    <message>
        <source>Invert</source>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Makes a negative, and keeps alpha.</source>
        <translation>Erzeugt ein Negativ und behält Alpha bei.</translation>
    </message>
    <message>
        <source>negative</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Negativ</translation>
    </message>
</context>
<context>
    <name>Preset kuwahara</name>
    <message>
        <source>Kuwahara</source>
        <translation>Kuwahara</translation>
    </message>
    <message>
        <source>Paints in flat strokes that keep their edges.</source>
        <translation>Malt in flächigen Strichen, die ihre Kanten behalten.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The size of the strokes.</source>
        <translation>Die Größe der Striche.</translation>
    </message>
    <message>
        <source>sharpness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schärfe</translation>
    </message>
    <message>
        <source>How much the calmest is favoured.</source>
        <translation>Wie stark der ruhigste Bereich bevorzugt wird.</translation>
    </message>
    <message>
        <source>oil paint</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Ölgemälde</translation>
    </message>
</context>
<context>
    <name>Preset label</name>
    <message>
        <source>Label Objects</source>
        <translation>Objekte markieren</translation>
    </message>
    <message>
        <source>Counts, colours and measures the bright objects.</source>
        <translation>Zählt, färbt und vermisst die hellen Objekte.</translation>
    </message>
    <message>
        <source>count, count cells, connected components, blobs, particles</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>zählen, Zellen zählen, Zusammenhangskomponenten, Blobs, Partikel</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>connectivity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Nachbarschaft</translation>
    </message>
    <message>
        <source>With 8, touching corners connect.</source>
        <translation>Bei 8 verbinden auch berührende Ecken.</translation>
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
        <translation>Mindestfläche</translation>
    </message>
    <message>
        <source>Objects of fewer pixels are left out.</source>
        <translation>Objekte mit weniger Pixeln entfallen.</translation>
    </message>
    <message>
        <source>Objects have a luma above this. With -1, it is found by Otsu&apos;s method.</source>
        <translation>Das Luma der Objekte liegt darüber. Bei -1 wird er nach Otsu bestimmt.</translation>
    </message>
    <message>
        <source>Auto</source>
        <extracomment>In place of a number for threshold</extracomment>
        <translation>Auto</translation>
    </message>
</context>
<context>
    <name>Preset lens-blur</name>
    <message>
        <source>Lens Blur</source>
        <translation>Linsenunschärfe</translation>
    </message>
    <message>
        <source>Throws the image out of focus: lights become discs.</source>
        <translation>Defokussiert das Bild: Lichter werden zu Scheiben.</translation>
    </message>
    <message>
        <source>highlights</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Brightens what is almost white, so that its discs stand out.</source>
        <translation>Hellt fast Weißes auf, damit seine Scheiben hervortreten.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The size of the discs.</source>
        <translation>Die Größe der Scheiben.</translation>
    </message>
    <message>
        <source>bokeh, defocus</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Bokeh, defokussieren</translation>
    </message>
</context>
<context>
    <name>Preset lens-distortion</name>
    <message>
        <source>Lens Distortion</source>
        <translation>Verzeichnung</translation>
    </message>
    <message>
        <source>Adds or corrects a barrel or pincushion shape.</source>
        <translation>Erzeugt oder korrigiert eine Tonnen- oder Kissenform.</translation>
    </message>
    <message>
        <source>k1</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>k1</translation>
    </message>
    <message>
        <source>Above 0 it bulges like a barrel, and below it pinches like a pincushion.</source>
        <translation>Über 0 wölbt sich das Bild tonnenförmig, darunter zieht es sich kissenförmig ein.</translation>
    </message>
    <message>
        <source>k2</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>k2</translation>
    </message>
    <message>
        <source>The same, mostly for the corners.</source>
        <translation>Dasselbe, vor allem für die Ecken.</translation>
    </message>
    <message>
        <source>zoom</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Enlarges, to hide a barrel&apos;s edges.</source>
        <translation>Vergrößert, um die Ränder einer Tonne zu verbergen.</translation>
    </message>
    <message>
        <source>fisheye, undistort</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Fischauge, entzerren</translation>
    </message>
</context>
<context>
    <name>Preset levels</name>
    <message>
        <source>Levels</source>
        <translation>Tonwerte</translation>
    </message>
    <message>
        <source>Sets the black point, white point and midtones.</source>
        <translation>Setzt Schwarzpunkt, Weißpunkt und Mitteltöne.</translation>
    </message>
    <message>
        <source>black</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>This value becomes black.</source>
        <translation>Dieser Wert wird schwarz.</translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>This value becomes white.</source>
        <translation>Dieser Wert wird weiß.</translation>
    </message>
    <message>
        <source>gamma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Above 1, midtones brighten.</source>
        <translation>Über 1 werden die Mitteltöne heller.</translation>
    </message>
    <message>
        <source>output_black</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Ziel-Schwarz</translation>
    </message>
    <message>
        <source>The result&apos;s darkest value.</source>
        <translation>Der dunkelste Wert des Ergebnisses.</translation>
    </message>
    <message>
        <source>output_white</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Ziel-Weiß</translation>
    </message>
    <message>
        <source>The result&apos;s lightest value.</source>
        <translation>Der hellste Wert des Ergebnisses.</translation>
    </message>
    <message>
        <source>gamma, black point, white point</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Gamma, Schwarzpunkt, Weißpunkt</translation>
    </message>
</context>
<context>
    <name>Preset local-laplacian</name>
    <message>
        <source>Local Laplacian</source>
        <translation>Lokaler Laplace</translation>
    </message>
    <message>
        <source>Strengthens or softens detail, without halos.</source>
        <translation>Verstärkt oder mildert Details, ohne Säume.</translation>
    </message>
    <message>
        <source>clarity, texture, local contrast, structure</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Klarheit, Textur, lokaler Kontrast, Struktur</translation>
    </message>
    <message>
        <source>levels</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Each reaches twice as far.</source>
        <translation>Jede reicht doppelt so weit.</translation>
    </message>
    <message>
        <source>detail</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Details</translation>
    </message>
    <message>
        <source>Above 0 it adds, and below it smooths.</source>
        <translation>Über 0 verstärkt es, darunter glättet es.</translation>
    </message>
    <message>
        <source>contrast</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Below 1, strong edges get weaker.</source>
        <translation>Unter 1 werden starke Kanten schwächer.</translation>
    </message>
</context>
<context>
    <name>Preset lut3d</name>
    <message>
        <source>Colour Lookup</source>
        <translation>Farbtabelle (LUT)</translation>
    </message>
    <message>
        <source>Grades colours by the table in a .cube file.</source>
        <translation>Passt Farben nach der Tabelle einer .cube-Datei an.</translation>
    </message>
    <message>
        <source>lut</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>A 1D or 3D table. It starts as teal and orange.</source>
        <translation>Eine 1D- oder 3D-Tabelle. Anfangs ist es Teal und Orange.</translation>
    </message>
    <message>
        <source>interpolation</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>How to blend the entries of a 3D table.</source>
        <translation>Wie die Einträge einer 3D-Tabelle gemischt werden.</translation>
    </message>
    <message>
        <source>Tetrahedral</source>
        <extracomment>A choice for interpolation</extracomment>
        <translation>Tetraedrisch</translation>
    </message>
    <message>
        <source>Trilinear</source>
        <extracomment>A choice for interpolation</extracomment>
        <translation>Trilinear</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much of the change to make.</source>
        <translation>Wie viel von der Änderung angewendet wird.</translation>
    </message>
    <message>
        <source>LUT, film look</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>LUT, Filmlook</translation>
    </message>
</context>
<context>
    <name>Preset mandelbrot</name>
    <message>
        <source>Mandelbrot</source>
        <translation>Mandelbrot</translation>
    </message>
    <message>
        <source>Draws the Mandelbrot set. It needs no image.</source>
        <translation>Zeichnet die Mandelbrot-Menge. Braucht kein Bild.</translation>
    </message>
    <message>
        <source>centre</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The complex number in the middle.</source>
        <translation>Die komplexe Zahl in der Mitte.</translation>
    </message>
    <message>
        <source>zoom</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>At 1, the shorter side spans 2.5.</source>
        <translation>Bei 1 umfasst die kürzere Seite 2.5.</translation>
    </message>
    <message>
        <source>iterations</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>More of them show finer detail.</source>
        <translation>Mehr davon zeigen feinere Details.</translation>
    </message>
    <message>
        <source>phase</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Shifts the colours.</source>
        <translation>Verschiebt die Farben.</translation>
    </message>
</context>
<context>
    <name>Preset median</name>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Removes specks and keeps edges sharp.</source>
        <translation>Entfernt Sprenkel und hält Kanten scharf.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>Wie weit das Quadrat reicht.</translation>
    </message>
    <message>
        <source>despeckle, salt and pepper</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Flecken entfernen, Salz und Pfeffer</translation>
    </message>
</context>
<context>
    <name>Preset menus</name>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Weichzeichnen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Denoise</source>
        <translation>Entrauschen</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Morphology</source>
        <translation>Morphologie</translation>
    </message>
    <message>
        <source>Stylize</source>
        <translation>Stilisieren</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>Preset motion-blur</name>
    <message>
        <source>Motion Blur</source>
        <translation>Bewegungsunschärfe</translation>
    </message>
    <message>
        <source>Smears along a line, as if the camera had moved.</source>
        <translation>Verwischt entlang einer Linie, als hätte sich die Kamera bewegt.</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How far it moved.</source>
        <translation>Wie weit sie sich bewegt hat.</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Degrees anticlockwise from level.</source>
        <translation>Grad von der Waagerechten gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>linear</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Lineares Licht</translation>
    </message>
    <message>
        <source>Blurs in linear light.</source>
        <translation>Zeichnet in linearem Licht weich.</translation>
    </message>
</context>
<context>
    <name>Preset nl-means</name>
    <message>
        <source>Non-Local Means</source>
        <translation>Non-Local Means</translation>
    </message>
    <message>
        <source>Averages pixels whose surroundings look alike.</source>
        <translation>Mittelt Pixel, deren Umgebungen sich ähneln.</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>About twice the noise to remove.</source>
        <translation>Etwa das Doppelte des zu entfernenden Rauschens.</translation>
    </message>
    <message>
        <source>search</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Suchradius</translation>
    </message>
    <message>
        <source>How far it looks.</source>
        <translation>Wie weit gesucht wird.</translation>
    </message>
    <message>
        <source>patch</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Patch-Radius</translation>
    </message>
    <message>
        <source>A patch&apos;s radius.</source>
        <translation>Der Radius eines Patches.</translation>
    </message>
    <message>
        <source>denoise, noise reduction</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>entrauschen, Rauschminderung</translation>
    </message>
</context>
<context>
    <name>Preset noise</name>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Clouds or static. It needs no image.</source>
        <translation>Wolken oder weißes Rauschen. Braucht kein Bild.</translation>
    </message>
    <message>
        <source>kind</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Art</translation>
    </message>
    <message>
        <source>White is random in every pixel.</source>
        <translation>Weißes Rauschen ist in jedem Pixel zufällig.</translation>
    </message>
    <message>
        <source>Clouds</source>
        <extracomment>A choice for kind</extracomment>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>White</source>
        <extracomment>A choice for kind</extracomment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>size</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The size of a cloud.</source>
        <translation>Die Größe einer Wolke.</translation>
    </message>
    <message>
        <source>octaves</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Oktaven</translation>
    </message>
    <message>
        <source>Layers of ever finer detail.</source>
        <translation>Schichten immer feinerer Details.</translation>
    </message>
    <message>
        <source>roughness</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Each layer&apos;s share of the last.</source>
        <translation>Die Stärke jeder Schicht im Verhältnis zur vorigen.</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Gives each channel its own noise.</source>
        <translation>Gibt jedem Kanal sein eigenes Rauschen.</translation>
    </message>
    <message>
        <source>seed</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Each gives another pattern.</source>
        <translation>Jeder ergibt ein anderes Muster.</translation>
    </message>
</context>
<context>
    <name>Preset open</name>
    <message>
        <source>Open</source>
        <translation>Opening</translation>
    </message>
    <message>
        <source>Removes bright details smaller than the square.</source>
        <translation>Entfernt helle Details, die kleiner als das Quadrat sind.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far the square reaches.</source>
        <translation>Wie weit das Quadrat reicht.</translation>
    </message>
</context>
<context>
    <name>Preset optical-flow</name>
    <message>
        <source>Optical Flow</source>
        <translation>Optischer Fluss</translation>
    </message>
    <message>
        <source>Finds how far each pixel has moved in a second image.</source>
        <translation>Findet, wie weit sich jedes Pixel in einem zweiten Bild bewegt hat.</translation>
    </message>
    <message>
        <source>motion, movement, tracking, Lucas Kanade</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Bewegung, Verfolgung, Lucas Kanade</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zweites Bild</translation>
    </message>
    <message>
        <source>The later image, of the same size.</source>
        <translation>Das spätere Bild, in derselben Größe.</translation>
    </message>
    <message>
        <source>levels</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Each follows twice as long a move.</source>
        <translation>Jede folgt einer doppelt so langen Bewegung.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Of the window that moves as one.</source>
        <translation>Der des Fensters, das sich als Ganzes bewegt.</translation>
    </message>
    <message>
        <source>rounds</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Corrections on each level.</source>
        <translation>Korrekturen auf jeder Ebene.</translation>
    </message>
    <message>
        <source>show</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Vectors gives x and y in pixels, as red and green. Choose a depth of floats.</source>
        <translation>„Vektoren“ gibt x und y in Pixeln als Rot und Grün. Wählen Sie Gleitkomma als Tiefe.</translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>A choice for show</extracomment>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Vectors</source>
        <extracomment>A choice for show</extracomment>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>longest</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Längste</translation>
    </message>
    <message>
        <source>The move whose colour is strongest.</source>
        <translation>Die Bewegung, deren Farbe am kräftigsten ist.</translation>
    </message>
</context>
<context>
    <name>Preset otsu</name>
    <message>
        <source>Otsu Threshold</source>
        <translation>Otsu-Schwelle</translation>
    </message>
    <message>
        <source>Splits into black and white where they part best.</source>
        <translation>Teilt dort in Schwarz und Weiß, wo sie sich am besten trennen.</translation>
    </message>
    <message>
        <source>invert</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Makes the dark class white.</source>
        <translation>Macht die dunkle Klasse weiß.</translation>
    </message>
    <message>
        <source>auto threshold, segment</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>automatischer Schwellenwert, segmentieren</translation>
    </message>
</context>
<context>
    <name>Preset pad</name>
    <message>
        <source>Pad</source>
        <translation>Rand anfügen</translation>
    </message>
    <message>
        <source>Adds a border around the picture.</source>
        <translation>Fügt einen Rand um das Bild hinzu.</translation>
    </message>
    <message>
        <source>frame, margin, canvas size, extend</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Rahmen, Rand, Leinwandgröße, erweitern</translation>
    </message>
    <message>
        <source>left</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Links</translation>
    </message>
    <message>
        <source>top</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Oben</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>bottom</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Unten</translation>
    </message>
    <message>
        <source>fill</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>What the border is made of.</source>
        <translation>Woraus der Rand besteht.</translation>
    </message>
    <message>
        <source>Solid</source>
        <extracomment>A choice for fill</extracomment>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>A choice for fill</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>A choice for fill</extracomment>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Of a solid border.</source>
        <translation>Die eines einfarbigen Randes.</translation>
    </message>
    <message>
        <source>The border&apos;s width there.</source>
        <translation>Die Breite des Randes dort.</translation>
    </message>
</context>
<context>
    <name>Preset perspective</name>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Stretches four corners to fill the picture.</source>
        <translation>Zieht vier Ecken so, dass sie das Bild füllen.</translation>
    </message>
    <message>
        <source>keystone, rectify, homography, scan, deskew</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Trapez, entzerren, Homographie, Scan, stürzende Linien</translation>
    </message>
    <message>
        <source>top_left</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>top_right</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>bottom_right</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>bottom_left</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>It becomes that corner.</source>
        <translation>Wird zu dieser Ecke.</translation>
    </message>
</context>
<context>
    <name>Preset pixelate</name>
    <message>
        <source>Pixelate</source>
        <translation>Verpixeln</translation>
    </message>
    <message>
        <source>Fills square cells with their average colour.</source>
        <translation>Füllt quadratische Zellen mit ihrer Durchschnittsfarbe.</translation>
    </message>
    <message>
        <source>size</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The side of a cell.</source>
        <translation>Die Seitenlänge einer Zelle.</translation>
    </message>
    <message>
        <source>mosaic, censor</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Mosaik, unkenntlich machen</translation>
    </message>
</context>
<context>
    <name>Preset project</name>
    <message>
        <source>Project Stack</source>
        <translation>Stapel projizieren</translation>
    </message>
    <message>
        <source>Makes one picture of all frames: their maximum, minimum or mean.</source>
        <translation>Macht aus allen Einzelbildern ein Bild: ihr Maximum, Minimum oder Mittel.</translation>
    </message>
    <message>
        <source>z projection, maximum intensity, average, star trails</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Z-Projektion, Maximumintensität, Durchschnitt, Sternspuren</translation>
    </message>
    <message>
        <source>so_far</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>The projection of the frames before.</source>
        <translation>Die Projektion der vorigen Einzelbilder.</translation>
    </message>
    <message>
        <source>mode</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Modus</translation>
    </message>
    <message>
        <source>What to keep of each pixel&apos;s values.</source>
        <translation>Was von den Werten jedes Pixels bleibt.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Minimum</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Mittel</translation>
    </message>
</context>
<context>
    <name>Preset reaction-diffusion</name>
    <message>
        <source>Reaction-Diffusion</source>
        <translation>Reaktion-Diffusion</translation>
    </message>
    <message>
        <source>Grows living patterns, which follow the picture&apos;s tones.</source>
        <translation>Lässt lebendige Muster wachsen, die den Tönen des Bildes folgen.</translation>
    </message>
    <message>
        <source>gray-scott, turing, coral, simulation</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Gray-Scott, Turing, Koralle, Simulation</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>This filter&apos;s result for the frame before.</source>
        <translation>Das Ergebnis dieses Filters für das vorige Einzelbild.</translation>
    </message>
    <message>
        <source>steps</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Of the simulation, in each frame.</source>
        <translation>Der Simulation, in jedem Einzelbild.</translation>
    </message>
    <message>
        <source>feed</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zufuhr</translation>
    </message>
    <message>
        <source>How fast u is refilled.</source>
        <translation>Wie schnell u nachgefüllt wird.</translation>
    </message>
    <message>
        <source>kill</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Abbau</translation>
    </message>
    <message>
        <source>How fast v dies.</source>
        <translation>Wie schnell v zerfällt.</translation>
    </message>
    <message>
        <source>influence</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>How much the picture steers.</source>
        <translation>Wie stark das Bild lenkt.</translation>
    </message>
</context>
<context>
    <name>Preset relight</name>
    <message>
        <source>Relight</source>
        <translation>Neu beleuchten</translation>
    </message>
    <message>
        <source>Lights the image as a relief, with bright parts raised.</source>
        <translation>Beleuchtet das Bild als Relief, in dem Helles erhaben ist.</translation>
    </message>
    <message>
        <source>pos</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where the lamp is.</source>
        <translation>Wo die Lampe ist.</translation>
    </message>
    <message>
        <source>elevation</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The lamp&apos;s height.</source>
        <translation>Die Höhe der Lampe.</translation>
    </message>
    <message>
        <source>relief</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Relief</translation>
    </message>
    <message>
        <source>The height of white.</source>
        <translation>Die Höhe von Weiß.</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The lamp&apos;s colour.</source>
        <translation>Die Farbe der Lampe.</translation>
    </message>
    <message>
        <source>intensity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>The lamp&apos;s strength.</source>
        <translation>Die Stärke der Lampe.</translation>
    </message>
    <message>
        <source>ambient</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Umgebungslicht</translation>
    </message>
    <message>
        <source>The light that is everywhere.</source>
        <translation>Das Licht, das überall ist.</translation>
    </message>
    <message>
        <source>specular</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>The strength of the gloss.</source>
        <translation>Die Stärke des Glanzes.</translation>
    </message>
</context>
<context>
    <name>Preset remove-white</name>
    <message>
        <source>Remove White</source>
        <translation>Weiß entfernen</translation>
    </message>
    <message>
        <source>Turns pure white into black, and leaves all else.</source>
        <translation>Macht reines Weiß schwarz und lässt alles andere.</translation>
    </message>
</context>
<context>
    <name>Preset resize</name>
    <message>
        <source>Resize</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Scales to a width, a height, or by a factor.</source>
        <translation>Skaliert auf eine Breite, eine Höhe oder um einen Faktor.</translation>
    </message>
    <message>
        <source>width</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Breite</translation>
    </message>
    <message>
        <source>0 keeps the proportions.</source>
        <translation>0 behält das Seitenverhältnis bei.</translation>
    </message>
    <message>
        <source>height</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>factor</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Used if width and height are both 0.</source>
        <translation>Gilt, wenn Breite und Höhe beide 0 sind.</translation>
    </message>
    <message>
        <source>method</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>How to weigh pixels.</source>
        <translation>Wie Pixel gewichtet werden.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <extracomment>A choice for method</extracomment>
        <translation>Nächstes Pixel</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <extracomment>A choice for method</extracomment>
        <translation>Bilinear</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <extracomment>A choice for method</extracomment>
        <translation>Bikubisch</translation>
    </message>
    <message>
        <source>Lanczos</source>
        <extracomment>A choice for method</extracomment>
        <translation>Lanczos</translation>
    </message>
    <message>
        <source>linear</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Lineares Licht</translation>
    </message>
    <message>
        <source>Mixes in linear light.</source>
        <translation>Mischt in linearem Licht.</translation>
    </message>
    <message>
        <source>scale, shrink, enlarge, resample</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>skalieren, verkleinern, vergrößern</translation>
    </message>
    <message>
        <source>Auto</source>
        <extracomment>In place of a number for width
----------
In place of a number for height</extracomment>
        <translation>Auto</translation>
    </message>
</context>
<context>
    <name>Preset rotate</name>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turns the picture about its centre.</source>
        <translation>Dreht das Bild um seine Mitte.</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>In degrees, clockwise.</source>
        <translation>In Grad, im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>expand</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Grows the canvas to hold the corners.</source>
        <translation>Vergrößert die Leinwand, damit die Ecken Platz haben.</translation>
    </message>
    <message>
        <source>method</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>How to read between pixels.</source>
        <translation>Wie zwischen Pixeln gelesen wird.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <extracomment>A choice for method</extracomment>
        <translation>Nächstes Pixel</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <extracomment>A choice for method</extracomment>
        <translation>Bilinear</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <extracomment>A choice for method</extracomment>
        <translation>Bikubisch</translation>
    </message>
    <message>
        <source>background</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>What lies around the picture.</source>
        <translation>Was das Bild umgibt.</translation>
    </message>
    <message>
        <source>turn, tilt</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>drehen, neigen</translation>
    </message>
    <message>
        <source>trim</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Crops so that no corner is empty.</source>
        <translation>Schneidet so zu, dass keine Ecke leer bleibt.</translation>
    </message>
</context>
<context>
    <name>Preset select-pixels</name>
    <message>
        <source>Select Pixels</source>
        <translation>Pixel auswählen</translation>
    </message>
    <message>
        <source>Highlights, counts and lists the pixels above a luma.</source>
        <translation>Markiert, zählt und listet die Pixel über einem Luma-Wert.</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Pixels above this luma are selected.</source>
        <translation>Pixel über diesem Luma werden ausgewählt.</translation>
    </message>
    <message>
        <source>method</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>How the list is made: scan keeps the pixels&apos; order, and atomic does not.</source>
        <translation>Wie die Liste entsteht: Scan erhält die Reihenfolge der Pixel, Atomar nicht.</translation>
    </message>
    <message>
        <source>scan</source>
        <extracomment>A choice for method</extracomment>
        <translation>Scan</translation>
    </message>
    <message>
        <source>atomic</source>
        <extracomment>A choice for method</extracomment>
        <translation>Atomar</translation>
    </message>
    <message>
        <source>color</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The highlight.</source>
        <translation>Die Farbe der Markierung.</translation>
    </message>
    <message>
        <source>opacity</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>How much the highlight covers.</source>
        <translation>Wie stark die Markierung deckt.</translation>
    </message>
</context>
<context>
    <name>Preset shadows-highlights</name>
    <message>
        <source>Shadows and Highlights</source>
        <translation>Tiefen und Lichter</translation>
    </message>
    <message>
        <source>Lifts dark areas and tames bright ones.</source>
        <translation>Hebt dunkle Bereiche an und dämpft helle.</translation>
    </message>
    <message>
        <source>fill light, backlight, recover</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Aufhelllicht, Gegenlicht, wiederherstellen</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The size of an area.</source>
        <translation>Die Größe eines Bereichs.</translation>
    </message>
    <message>
        <source>shadows</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Tiefen</translation>
    </message>
    <message>
        <source>Above 0, dark areas get brighter.</source>
        <translation>Über 0 werden dunkle Bereiche heller.</translation>
    </message>
    <message>
        <source>highlights</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Below 0, bright areas get darker.</source>
        <translation>Unter 0 werden helle Bereiche dunkler.</translation>
    </message>
</context>
<context>
    <name>Preset sobel</name>
    <message>
        <source>Sobel</source>
        <translation>Sobel</translation>
    </message>
    <message>
        <source>Shows how steeply each colour channel changes.</source>
        <translation>Zeigt, wie steil sich jeder Farbkanal ändert.</translation>
    </message>
    <message>
        <source>gain</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Multiplies the gradient&apos;s length.</source>
        <translation>Multipliziert den Betrag des Gradienten.</translation>
    </message>
    <message>
        <source>edge detection, find edges</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Kantenerkennung, Konturen finden</translation>
    </message>
</context>
<context>
    <name>Preset spectrum</name>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Shows how strong each frequency is, with the lowest in the centre.</source>
        <translation>Zeigt, wie stark jede Frequenz ist, mit der niedrigsten in der Mitte.</translation>
    </message>
    <message>
        <source>fft, fourier transform, frequencies, power spectrum</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>FFT, Fourier-Transformation, Frequenzen, Leistungsspektrum</translation>
    </message>
    <message>
        <source>taper</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Fades the picture out towards its edges, so that they make no cross.</source>
        <translation>Blendet das Bild zu den Rändern hin aus, damit sie kein Kreuz erzeugen.</translation>
    </message>
</context>
<context>
    <name>Preset straighten</name>
    <message>
        <source>Straighten</source>
        <translation>Begradigen</translation>
    </message>
    <message>
        <source>Levels a tilted picture, and crops its empty corners.</source>
        <translation>Richtet ein schiefes Bild aus und schneidet die leeren Ecken ab.</translation>
    </message>
    <message>
        <source>horizon, level, tilt, deskew</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Horizont, ausrichten, schief, gerade</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>In degrees, clockwise.</source>
        <translation>In Grad, im Uhrzeigersinn.</translation>
    </message>
</context>
<context>
    <name>Preset swirl</name>
    <message>
        <source>Swirl</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Twists the image around a point.</source>
        <translation>Verdreht das Bild um einen Punkt.</translation>
    </message>
    <message>
        <source>centre</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The eye of the swirl.</source>
        <translation>Das Auge des Wirbels.</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Where the twist ends.</source>
        <translation>Wo die Drehung endet.</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Degrees anticlockwise, at the eye.</source>
        <translation>Grad gegen den Uhrzeigersinn, im Auge.</translation>
    </message>
    <message>
        <source>twirl, whirl</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Strudel, verdrehen</translation>
    </message>
</context>
<context>
    <name>Preset temporal-denoise</name>
    <message>
        <source>Temporal Denoise</source>
        <translation>Zeitlich entrauschen</translation>
    </message>
    <message>
        <source>Averages each pixel with nearby frames, where nothing has moved.</source>
        <translation>Mittelt jedes Pixel mit nahen Einzelbildern, wo sich nichts bewegt hat.</translation>
    </message>
    <message>
        <source>video noise, grain, flicker</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Videorauschen, Korn, Flimmern</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>The noise&apos;s standard deviation.</source>
        <translation>Die Standardabweichung des Rauschens.</translation>
    </message>
    <message>
        <source>earlier</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Früher</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Davor</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Danach</translation>
    </message>
    <message>
        <source>later</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Später</translation>
    </message>
    <message>
        <source>Two frames before.</source>
        <translation>Zwei Einzelbilder davor.</translation>
    </message>
    <message>
        <source>The frame before.</source>
        <translation>Das Einzelbild davor.</translation>
    </message>
    <message>
        <source>The frame after.</source>
        <translation>Das Einzelbild danach.</translation>
    </message>
    <message>
        <source>Two frames after.</source>
        <translation>Zwei Einzelbilder danach.</translation>
    </message>
</context>
<context>
    <name>Preset threshold</name>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Makes bright pixels white, and all others black.</source>
        <translation>Macht helle Pixel weiß und alle anderen schwarz.</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Luma above this becomes white.</source>
        <translation>Luma über diesem Wert wird weiß.</translation>
    </message>
    <message>
        <source>binarize, 1-bit</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>binarisieren, 1 Bit</translation>
    </message>
</context>
<context>
    <name>Preset tone-map</name>
    <message>
        <source>Tone Map</source>
        <translation>Tone-Mapping</translation>
    </message>
    <message>
        <source>Fits bright light into the range of a display.</source>
        <translation>Passt helles Licht in den Umfang eines Bildschirms ein.</translation>
    </message>
    <message>
        <source>method</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>The shape of the curve.</source>
        <translation>Die Form der Kurve.</translation>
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
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Stops of light, before the curve.</source>
        <translation>Blendenstufen, vor der Kurve.</translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>The light that becomes white.</source>
        <translation>Das Licht, das weiß wird.</translation>
    </message>
    <message>
        <source>HDR, filmic</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>HDR, filmisch</translation>
    </message>
</context>
<context>
    <name>Preset top-hat</name>
    <message>
        <source>Top Hat</source>
        <translation>Top-Hat</translation>
    </message>
    <message>
        <source>Removes the background, and keeps small details.</source>
        <translation>Entfernt den Hintergrund und behält kleine Details.</translation>
    </message>
    <message>
        <source>background subtraction, rolling ball, black hat, spots</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Hintergrund abziehen, Rolling Ball, Black-Hat, Flecken</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Details must be smaller than a square that reaches this far.</source>
        <translation>Details müssen kleiner sein als ein Quadrat, das so weit reicht.</translation>
    </message>
    <message>
        <source>dark</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Dunkle Details</translation>
    </message>
    <message>
        <source>Keeps dark details, and shows them bright.</source>
        <translation>Behält dunkle Details und zeigt sie hell.</translation>
    </message>
</context>
<context>
    <name>Preset trails</name>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Lets what moves leave a trail that fades.</source>
        <translation>Lässt Bewegtes eine verblassende Spur hinterlassen.</translation>
    </message>
    <message>
        <source>echo, feedback, afterglow, light painting</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Echo, Rückkopplung, Nachleuchten, Lichtmalerei</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>This filter&apos;s result for the frame before.</source>
        <translation>Das Ergebnis dieses Filters für das vorige Einzelbild.</translation>
    </message>
    <message>
        <source>mode</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Lighten keeps only what is brighter.</source>
        <translation>Aufhellen behält nur, was heller ist.</translation>
    </message>
    <message>
        <source>Lighten</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Blend</source>
        <extracomment>A choice for mode</extracomment>
        <translation>Überblenden</translation>
    </message>
    <message>
        <source>persistence</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Nachleuchten</translation>
    </message>
    <message>
        <source>The part that is left after a frame.</source>
        <translation>Der Anteil, der nach einem Einzelbild bleibt.</translation>
    </message>
</context>
<context>
    <name>Preset unsharp</name>
    <message>
        <source>Unsharp Mask</source>
        <translation>Unscharfmaske</translation>
    </message>
    <message>
        <source>Sharpens by adding what a blur would take away.</source>
        <translation>Schärft, indem es addiert, was ein Weichzeichner wegnähme.</translation>
    </message>
    <message>
        <source>sigma</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The size of the detail.</source>
        <translation>Die Größe der Details.</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much detail is added.</source>
        <translation>Wie viel Detail hinzukommt.</translation>
    </message>
    <message>
        <source>sharpen</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>schärfen</translation>
    </message>
</context>
<context>
    <name>Preset vibrance</name>
    <message>
        <source>Vibrance</source>
        <translation>Dynamik</translation>
    </message>
    <message>
        <source>Strengthens pale colours, and spares strong ones.</source>
        <translation>Verstärkt blasse Farben und schont kräftige.</translation>
    </message>
    <message>
        <source>vivid, saturate</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>lebendig, sättigen</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Below 0, pale colours fade first.</source>
        <translation>Unter 0 verblassen blasse Farben zuerst.</translation>
    </message>
</context>
<context>
    <name>Preset vignette</name>
    <message>
        <source>Vignette</source>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>Darkens the image away from a point.</source>
        <translation>Verdunkelt das Bild mit dem Abstand von einem Punkt.</translation>
    </message>
    <message>
        <source>centre</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The brightest place.</source>
        <translation>Die hellste Stelle.</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>The darkening one diagonal away.</source>
        <translation>Die Abdunklung im Abstand einer Diagonale.</translation>
    </message>
</context>
<context>
    <name>Preset wavelet-denoise</name>
    <message>
        <source>Wavelet Denoise</source>
        <translation>Wavelet-Entrauschen</translation>
    </message>
    <message>
        <source>Removes faint detail at four scales, and keeps edges.</source>
        <translation>Entfernt schwache Details auf vier Skalen und erhält Kanten.</translation>
    </message>
    <message>
        <source>colour noise, high ISO</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Farbrauschen, hohe ISO</translation>
    </message>
    <message>
        <source>brightness_noise</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Helligkeitsrauschen</translation>
    </message>
    <message>
        <source>Fainter detail is removed.</source>
        <translation>Schwächere Details werden entfernt.</translation>
    </message>
    <message>
        <source>color_noise</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbrauschen</translation>
    </message>
    <message>
        <source>The same for specks of colour.</source>
        <translation>Dasselbe für Farbsprenkel.</translation>
    </message>
</context>
<context>
    <name>Preset white-balance</name>
    <message>
        <source>White Balance</source>
        <translation>Weißabgleich</translation>
    </message>
    <message>
        <source>Warms or cools, to correct the light&apos;s colour.</source>
        <translation>Macht wärmer oder kühler, um die Lichtfarbe zu korrigieren.</translation>
    </message>
    <message>
        <source>temperature</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Farbtemperatur</translation>
    </message>
    <message>
        <source>The scene&apos;s light in kelvin. 6500 changes nothing, and more makes the picture warmer.</source>
        <translation>Das Licht der Szene in Kelvin. 6500 ändert nichts, mehr macht das Bild wärmer.</translation>
    </message>
    <message>
        <source>tint</source>
        <extracomment>A parameter&apos;s label</extracomment>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>From greener to more magenta.</source>
        <translation>Von grünlich bis magentafarben.</translation>
    </message>
    <message>
        <source>temperature, tint, warm, cool, eyedropper</source>
        <extracomment>What people search for, with ASCII commas between</extracomment>
        <translation>Temperatur, Tönung, warm, kalt, Pipette</translation>
    </message>
</context>
<context>
    <name>QsciScintilla</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Wieder&amp;herstellen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>A picture that a filter reads with read() or sample().</source>
        <translation>Ein Bild, das ein Filter mit read() oder sample() liest.</translation>
    </message>
    <message>
        <source>A picture that a kernel fills with write().</source>
        <translation>Ein Bild, das ein Kernel mit write() füllt.</translation>
    </message>
    <message>
        <source>The pixel at p as RGBA, 0 to 1 for integer images.</source>
        <translation>Das Pixel bei p als RGBA, bei Ganzzahlbildern von 0 bis 1.</translation>
    </message>
    <message>
        <source>The bilinear value at p. Pixel centres are integers.</source>
        <translation>Der bilineare Wert bei p. Pixelmitten sind ganzzahlig.</translation>
    </message>
    <message>
        <source>The whole image&apos;s width and height in pixels.</source>
        <translation>Breite und Höhe des ganzen Bildes in Pixeln.</translation>
    </message>
    <message>
        <source>Stores the pixel at p.</source>
        <translation>Speichert das Pixel bei p.</translation>
    </message>
    <message>
        <source>A pixel as the input stores it, to compare and move without arithmetic.</source>
        <translation>Ein Pixel, wie die Eingabe es speichert, zum Vergleichen und Verschieben ohne Arithmetik.</translation>
    </message>
    <message>
        <source>The pixel at p, exactly as it is stored.</source>
        <translation>Das Pixel bei p, genau wie es gespeichert ist.</translation>
    </message>
    <message>
        <source>Stores a raw pixel at p.</source>
        <translation>Speichert ein Rohpixel bei p.</translation>
    </message>
    <message>
        <source>The smaller of the two, for each channel.</source>
        <translation>Der kleinere der beiden Werte, je Kanal.</translation>
    </message>
    <message>
        <source>The greater of the two, for each channel.</source>
        <translation>Der größere der beiden Werte, je Kanal.</translation>
    </message>
    <message>
        <source>The code values at p of an integer image.</source>
        <translation>Die Codewerte eines Ganzzahlbildes bei p.</translation>
    </message>
    <message>
        <source>8, 16, or 32 for float. A branch on it costs nothing.</source>
        <translation>8, 16, oder 32 für float. Eine Verzweigung danach kostet nichts.</translation>
    </message>
    <message>
        <source>The version of the built-ins and binding rules; 1 if absent.</source>
        <translation>Die Version der Built-ins und Bindungsregeln; ohne Angabe 1.</translation>
    </message>
    <message>
        <source>The filter&apos;s title in menus.</source>
        <translation>Der Titel des Filters in Menüs.</translation>
    </message>
    <message>
        <source>The submenu of Filters that lists it.</source>
        <translation>Das Untermenü von „Filter“, in dem er steht.</translation>
    </message>
    <message>
        <source>One line that says what it does.</source>
        <translation>Eine Zeile, die sagt, was er tut.</translation>
    </message>
    <message>
        <source>How far from p the filter reads. Permits tiling and fusing.</source>
        <translation>Wie weit von p entfernt der Filter liest. Erlaubt Kacheln und Fusion.</translation>
    </message>
    <message>
        <source>What lies outside the image.</source>
        <translation>Was außerhalb des Bildes liegt.</translation>
    </message>
    <message>
        <source>Runs the filter on linear light.</source>
        <translation>Führt den Filter auf linearem Licht aus.</translation>
    </message>
    <message>
        <source>Keeps the alpha that is written, even on an opaque image.</source>
        <translation>Behält das geschriebene Alpha, auch bei einem deckenden Bild.</translation>
    </message>
    <message>
        <source>The size of the result. The kernel needs no input.</source>
        <translation>Die Größe des Ergebnisses. Der Kernel braucht keine Eingabe.</translation>
    </message>
    <message>
        <source>A buffer&apos;s pixel layout, such as bgr8, gray32f or rgba32f.</source>
        <translation>Das Pixelformat eines Puffers, etwa bgr8, gray32f oder rgba32f.</translation>
    </message>
    <message>
        <source>Any of linear, normalized, and clamp, border, repeat or mirror.</source>
        <translation>Beliebige von linear und normalized, dazu clamp, border, repeat oder mirror.</translation>
    </message>
    <message>
        <source>The size of a work-group.</source>
        <translation>Die Größe einer Work-Group.</translation>
    </message>
    <message>
        <source>How many work-items run in each dimension, in place of one for each pixel.</source>
        <translation>Wie viele Work-Items je Dimension laufen, statt eines je Pixel.</translation>
    </message>
    <message>
        <source>The bytes of a CUDA kernel&apos;s dynamic shared memory.</source>
        <translation>Die Bytes des dynamischen Shared Memory eines CUDA-Kernels.</translation>
    </message>
    <message>
        <source>How many pixels each work-item covers.</source>
        <translation>Wie viele Pixel jedes Work-Item abdeckt.</translation>
    </message>
    <message>
        <source>An earlier pass. Later ones read it as an Image of its name.</source>
        <translation>Ein früherer Pass. Spätere lesen ihn als Image seines Namens.</translation>
    </message>
    <message>
        <source>The pass runs, and is compiled, only if this is not 0.</source>
        <translation>Der Pass wird nur kompiliert und ausgeführt, wenn dies nicht 0 ist.</translation>
    </message>
    <message>
        <source>The depth of the pass&apos;s pixels for later passes.</source>
        <translation>Die Farbtiefe der Pixel des Passes für spätere Passes.</translation>
    </message>
    <message>
        <source>The pixels that each group covers and must write, starting at p.</source>
        <translation>Die Pixel, die jede Gruppe ab p abdeckt und schreiben muss.</translation>
    </message>
    <message>
        <source>The size of the pass&apos;s pixels, if it is not the input&apos;s.</source>
        <translation>Die Bildgröße des Passes, wenn sie nicht die der Eingabe ist.</translation>
    </message>
    <message>
        <source>Ends the repeats after a turn that leaves this buffer&apos;s first number 0.</source>
        <translation>Beendet die Wiederholungen nach einer Runde, nach der die erste Zahl dieses Puffers 0 ist.</translation>
    </message>
    <message>
        <source>The result&apos;s width and height.</source>
        <translation>Breite und Höhe des Ergebnisses.</translation>
    </message>
    <message>
        <source>Where in the input the result&apos;s pixel to.x, to.y comes from. Tiles need it.</source>
        <translation>Woher in der Eingabe das Ergebnispixel to.x, to.y stammt. Kacheln brauchen das.</translation>
    </message>
    <message>
        <source>The values that Tune may try for an enumerator. None may change the picture.</source>
        <translation>Die Werte, die das Tuning für einen Enumerator probieren darf. Keiner darf das Bild ändern.</translation>
    </message>
    <message>
        <source>Which of the file&apos;s kernels runs, with any &lt;template arguments&gt;.</source>
        <translation>Welcher Kernel der Datei läuft, gegebenenfalls mit &lt;Template-Argumenten&gt;.</translation>
    </message>
    <message>
        <source>Gives an argument its role, such as input, output or width.</source>
        <translation>Gibt einem Argument seine Rolle, etwa input, output oder width.</translation>
    </message>
    <message>
        <source>Annotates an argument from outside the signature.</source>
        <translation>Annotiert ein Argument von außerhalb der Signatur.</translation>
    </message>
    <message>
        <source>The least and the greatest value.</source>
        <translation>Der kleinste und der größte Wert.</translation>
    </message>
    <message>
        <source>The value to start with.</source>
        <translation>Der Anfangswert.</translation>
    </message>
    <message>
        <source>A position in pixels, dragged on the picture.</source>
        <translation>Eine Position in Pixeln, die sich im Bild ziehen lässt.</translation>
    </message>
    <message>
        <source>A distance in pixels, which a reduced preview scales.</source>
        <translation>Ein Abstand in Pixeln, den eine verkleinerte Vorschau mitskaliert.</translation>
    </message>
    <message>
        <source>A colour of 3 or 4 numbers, with a colour picker.</source>
        <translation>Eine Farbe aus 3 oder 4 Zahlen, mit Farbwähler.</translation>
    </message>
    <message>
        <source>One of the named options, counted from 0.</source>
        <translation>Eine der genannten Optionen, gezählt ab 0.</translation>
    </message>
    <message>
        <source>The animation&apos;s time in seconds.</source>
        <translation>Die Zeit der Animation in Sekunden.</translation>
    </message>
    <message>
        <source>Compiles a variant for each value, with the value as a constant.</source>
        <translation>Kompiliert für jeden Wert eine Variante, mit dem Wert als Konstante.</translation>
    </message>
    <message>
        <source>The number of elements of a table, a buffer or a local array.</source>
        <translation>Die Anzahl der Elemente einer Tabelle, eines Puffers oder eines lokalen Arrays.</translation>
    </message>
    <message>
        <source>Derives the value from others. In a table, i is the element&apos;s index.</source>
        <translation>Leitet den Wert aus anderen ab. In einer Tabelle ist i der Index des Elements.</translation>
    </message>
    <message>
        <source>Scales a table so that its elements sum to 1.</source>
        <translation>Skaliert eine Tabelle so, dass ihre Elemente in der Summe 1 ergeben.</translation>
    </message>
    <message>
        <source>Device memory that the passes share by name. It starts as zeros, unless unset.</source>
        <translation>Gerätespeicher, den die Passes über den Namen teilen. Er ist anfangs genullt, außer mit unset.</translation>
    </message>
    <message>
        <source>One number that starts as 0, and is shown and reported under its name.</source>
        <translation>Eine Zahl, die bei 0 beginnt und unter ihrem Namen angezeigt und berichtet wird.</translation>
    </message>
    <message>
        <source>A buffer of structs, of which this many become the rows of a CSV file.</source>
        <translation>Ein Puffer aus Structs, von denen so viele zu Zeilen einer CSV-Datei werden.</translation>
    </message>
    <message>
        <source>The Image holds rows of numbers, typed in or read from a file.</source>
        <translation>Das Image enthält Zahlenzeilen, eingetippt oder aus einer Datei gelesen.</translation>
    </message>
    <message>
        <source>The Image holds the colour table of a .cube file.</source>
        <translation>Das Image enthält die Farbtabelle einer .cube-Datei.</translation>
    </message>
    <message>
        <source>The work-item&apos;s index in the whole launch.</source>
        <translation>Der Index des Work-Items im gesamten Kernel-Aufruf.</translation>
    </message>
    <message>
        <source>The number of work-items in the launch.</source>
        <translation>Die Anzahl der Work-Items im Kernel-Aufruf.</translation>
    </message>
    <message>
        <source>The work-item&apos;s index in its group.</source>
        <translation>Der Index des Work-Items in seiner Gruppe.</translation>
    </message>
    <message>
        <source>The number of work-items in a group.</source>
        <translation>Die Anzahl der Work-Items in einer Gruppe.</translation>
    </message>
    <message>
        <source>The index of the work-group.</source>
        <translation>Der Index der Work-Group.</translation>
    </message>
    <message>
        <source>The number of work-groups.</source>
        <translation>Die Anzahl der Work-Groups.</translation>
    </message>
    <message>
        <source>Waits for the whole group. Every work-item must reach it.</source>
        <translation>Wartet auf die ganze Gruppe. Jedes Work-Item muss die Stelle erreichen.</translation>
    </message>
    <message>
        <source>A pixel as floats.</source>
        <translation>Ein Pixel als Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>A pixel as unsigned code values.</source>
        <translation>Ein Pixel als Codewerte ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>A pixel as signed code values.</source>
        <translation>Ein Pixel als Codewerte mit Vorzeichen.</translation>
    </message>
    <message>
        <source>Stores a pixel from floats.</source>
        <translation>Speichert ein Pixel aus Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>Stores a pixel from unsigned code values.</source>
        <translation>Speichert ein Pixel aus Codewerten ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>Stores a pixel from signed code values.</source>
        <translation>Speichert ein Pixel aus Codewerten mit Vorzeichen.</translation>
    </message>
    <message>
        <source>The width in pixels.</source>
        <translation>Die Breite in Pixeln.</translation>
    </message>
    <message>
        <source>The height in pixels.</source>
        <translation>Die Höhe in Pixeln.</translation>
    </message>
    <message>
        <source>The width and height in pixels.</source>
        <translation>Breite und Höhe in Pixeln.</translation>
    </message>
    <message>
        <source>Converts each lane to float.</source>
        <translation>Wandelt jede Komponente in float um.</translation>
    </message>
    <message>
        <source>Converts each lane to int, rounding towards zero.</source>
        <translation>Wandelt jede Komponente in int um und rundet zur Null hin.</translation>
    </message>
    <message>
        <source>Clamps each lane to 0 to 255, rounding towards zero.</source>
        <translation>Begrenzt jede Komponente auf 0 bis 255 und rundet zur Null hin.</translation>
    </message>
    <message>
        <source>Clamps each lane to 0 to 255, rounding to nearest.</source>
        <translation>Begrenzt jede Komponente auf 0 bis 255 und rundet zum nächsten Wert.</translation>
    </message>
    <message>
        <source>Loads four elements from p + 4 * offset.</source>
        <translation>Lädt vier Elemente von p + 4 * offset.</translation>
    </message>
    <message>
        <source>Stores four elements at p + 4 * offset.</source>
        <translation>Speichert vier Elemente bei p + 4 * offset.</translation>
    </message>
    <message>
        <source>x, limited to the range from low to high.</source>
        <translation>x, begrenzt auf den Bereich von low bis high.</translation>
    </message>
    <message>
        <source>The linear blend x + (y - x) * t.</source>
        <translation>Die lineare Mischung x + (y - x) * t.</translation>
    </message>
    <message>
        <source>0 where x is below the edge, else 1.</source>
        <translation>0, wo x unter edge liegt, sonst 1.</translation>
    </message>
    <message>
        <source>A smooth rise from 0 at low to 1 at high.</source>
        <translation>Ein weicher Anstieg von 0 bei low auf 1 bei high.</translation>
    </message>
    <message>
        <source>-1, 0 or 1, by the sign of x.</source>
        <translation>-1, 0 oder 1, je nach Vorzeichen von x.</translation>
    </message>
    <message>
        <source>b where the condition holds, else a. Vectors test each lane&apos;s top bit.</source>
        <translation>b, wo die Bedingung gilt, sonst a. Bei Vektoren zählt das oberste Bit jeder Komponente.</translation>
    </message>
    <message>
        <source>Whether any lane has its top bit set.</source>
        <translation>Ob bei irgendeiner Komponente das oberste Bit gesetzt ist.</translation>
    </message>
    <message>
        <source>Whether every lane has its top bit set.</source>
        <translation>Ob bei jeder Komponente das oberste Bit gesetzt ist.</translation>
    </message>
    <message>
        <source>The dot product.</source>
        <translation>Das Skalarprodukt.</translation>
    </message>
    <message>
        <source>The cross product.</source>
        <translation>Das Kreuzprodukt.</translation>
    </message>
    <message>
        <source>The Euclidean length.</source>
        <translation>Die euklidische Länge.</translation>
    </message>
    <message>
        <source>The Euclidean distance.</source>
        <translation>Der euklidische Abstand.</translation>
    </message>
    <message>
        <source>The vector of length 1 in the direction of v.</source>
        <translation>Der Vektor der Länge 1 in Richtung von v.</translation>
    </message>
    <message>
        <source>Converts degrees to radians.</source>
        <translation>Wandelt Grad in Bogenmaß um.</translation>
    </message>
    <message>
        <source>Converts radians to degrees.</source>
        <translation>Wandelt Bogenmaß in Grad um.</translation>
    </message>
    <message>
        <source>x - floor(x). Stores floor(x) in whole.</source>
        <translation>x - floor(x). Speichert floor(x) in whole.</translation>
    </message>
    <message>
        <source>a * b + c, favouring speed over accuracy.</source>
        <translation>a * b + c, eher schnell als genau.</translation>
    </message>
    <message>
        <source>A fast, less exact exp().</source>
        <translation>Ein schnelles, weniger genaues exp().</translation>
    </message>
    <message>
        <source>A fast, less exact sqrt().</source>
        <translation>Ein schnelles, weniger genaues sqrt().</translation>
    </message>
    <message>
        <source>Adds atomically and returns the old value.</source>
        <translation>Addiert atomar und gibt den alten Wert zurück.</translation>
    </message>
    <message>
        <source>Adds 1 atomically and returns the old value.</source>
        <translation>Addiert atomar 1 und gibt den alten Wert zurück.</translation>
    </message>
    <message>
        <source>Keeps the smaller atomically and returns the old value.</source>
        <translation>Behält atomar den kleineren Wert und gibt den alten zurück.</translation>
    </message>
    <message>
        <source>Keeps the greater atomically and returns the old value.</source>
        <translation>Behält atomar den größeren Wert und gibt den alten zurück.</translation>
    </message>
    <message>
        <source>Stores value if *p is as expected. Returns the old value.</source>
        <translation>Speichert value, wenn *p wie erwartet ist. Gibt den alten Wert zurück.</translation>
    </message>
    <message>
        <source>The thread&apos;s index in its block.</source>
        <translation>Der Index des Threads in seinem Block.</translation>
    </message>
    <message>
        <source>The block&apos;s index in the grid.</source>
        <translation>Der Index des Blocks im Grid.</translation>
    </message>
    <message>
        <source>The number of threads in a block.</source>
        <translation>Die Anzahl der Threads in einem Block.</translation>
    </message>
    <message>
        <source>The number of blocks in the grid.</source>
        <translation>Die Anzahl der Blöcke im Grid.</translation>
    </message>
    <message>
        <source>The number of threads in a warp.</source>
        <translation>Die Anzahl der Threads in einem Warp.</translation>
    </message>
    <message>
        <source>Waits for the whole block. Every thread must reach it.</source>
        <translation>Wartet auf den ganzen Block. Jeder Thread muss die Stelle erreichen.</translation>
    </message>
    <message>
        <source>Waits for the warp&apos;s lanes in the mask.</source>
        <translation>Wartet auf die Lanes des Warps in der Maske.</translation>
    </message>
    <message>
        <source>The value that another lane of the warp holds.</source>
        <translation>Der Wert, den eine andere Lane des Warps hält.</translation>
    </message>
    <message>
        <source>The value of the lane delta places higher.</source>
        <translation>Der Wert der um delta höheren Lane.</translation>
    </message>
    <message>
        <source>Loads through the read-only cache.</source>
        <translation>Lädt über den Read-only-Cache.</translation>
    </message>
    <message>
        <source>x, limited to the range from 0 to 1.</source>
        <translation>x, begrenzt auf den Bereich von 0 bis 1.</translation>
    </message>
    <message>
        <source>Rounds to the nearest integer.</source>
        <translation>Rundet auf die nächste ganze Zahl.</translation>
    </message>
    <message>
        <source>A fast, less exact expf().</source>
        <translation>Ein schnelles, weniger genaues expf().</translation>
    </message>
    <message>
        <source>Makes a vector of its lanes.</source>
        <translation>Bildet einen Vektor aus seinen Komponenten.</translation>
    </message>
    <message>
        <source>Samples a texture. Pixel centres are at halves.</source>
        <translation>Tastet eine Textur ab. Pixelmitten liegen bei halben Koordinaten.</translation>
    </message>
    <message>
        <source>Loads a pixel. x counts bytes.</source>
        <translation>Lädt ein Pixel. x zählt Bytes.</translation>
    </message>
    <message>
        <source>Stores a pixel. x counts bytes.</source>
        <translation>Speichert ein Pixel. x zählt Bytes.</translation>
    </message>
    <message>
        <source>Prints to the build log&apos;s Kernel Output.</source>
        <translation>Schreibt in die Kernel-Ausgabe des Build-Protokolls.</translation>
    </message>
    <message>
        <source>The smaller of the two.</source>
        <translation>Der kleinere der beiden Werte.</translation>
    </message>
    <message>
        <source>The greater of the two.</source>
        <translation>Der größere der beiden Werte.</translation>
    </message>
    <message>
        <source>The magnitude of an integer.</source>
        <translation>Der Betrag einer ganzen Zahl.</translation>
    </message>
    <message>
        <source>The magnitude of a floating-point number.</source>
        <translation>Der Betrag einer Gleitkommazahl.</translation>
    </message>
    <message>
        <source>The smaller of the two, ignoring a NaN.</source>
        <translation>Der kleinere der beiden Werte; ein NaN wird ignoriert.</translation>
    </message>
    <message>
        <source>The greater of the two, ignoring a NaN.</source>
        <translation>Der größere der beiden Werte; ein NaN wird ignoriert.</translation>
    </message>
    <message>
        <source>The remainder of x / y, with the sign of x.</source>
        <translation>Der Rest von x / y, mit dem Vorzeichen von x.</translation>
    </message>
    <message>
        <source>a * b + c, rounded once.</source>
        <translation>a * b + c, nur einmal gerundet.</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>Rundet ab.</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>Rundet auf.</translation>
    </message>
    <message>
        <source>Rounds to nearest, halves away from zero.</source>
        <translation>Rundet zum nächsten Wert, Halbe von der Null weg.</translation>
    </message>
    <message>
        <source>Rounds to nearest, halves to even.</source>
        <translation>Rundet zum nächsten Wert, Halbe zur geraden Zahl.</translation>
    </message>
    <message>
        <source>Rounds towards zero.</source>
        <translation>Rundet zur Null hin.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>Die Quadratwurzel.</translation>
    </message>
    <message>
        <source>1 / sqrt(x).</source>
        <translation>1 / sqrt(x).</translation>
    </message>
    <message>
        <source>sqrt(x * x + y * y), without overflow.</source>
        <translation>sqrt(x * x + y * y), ohne Überlauf.</translation>
    </message>
    <message>
        <source>x to the power of y.</source>
        <translation>x hoch y.</translation>
    </message>
    <message>
        <source>e to the power of x.</source>
        <translation>e hoch x.</translation>
    </message>
    <message>
        <source>2 to the power of x.</source>
        <translation>2 hoch x.</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>Der natürliche Logarithmus.</translation>
    </message>
    <message>
        <source>The logarithm to base 2.</source>
        <translation>Der Logarithmus zur Basis 2.</translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation>Der Sinus eines Winkels im Bogenmaß.</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation>Der Kosinus eines Winkels im Bogenmaß.</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians.</source>
        <translation>Der Tangens eines Winkels im Bogenmaß.</translation>
    </message>
    <message>
        <source>The hyperbolic tangent.</source>
        <translation>Der Tangens hyperbolicus.</translation>
    </message>
    <message>
        <source>The arc sine, in radians.</source>
        <translation>Der Arkussinus, im Bogenmaß.</translation>
    </message>
    <message>
        <source>The arc cosine, in radians.</source>
        <translation>Der Arkuskosinus, im Bogenmaß.</translation>
    </message>
    <message>
        <source>The arc tangent, in radians.</source>
        <translation>Der Arkustangens, im Bogenmaß.</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from -pi to pi.</source>
        <translation>Der Winkel des Punktes (x, y), von -pi bis pi.</translation>
    </message>
    <message>
        <source>The pixel, with this grey as its colour if it is fully transparent.</source>
        <translation>Das Pixel, mit diesem Grau als Farbe, falls es völlig transparent ist.</translation>
    </message>
    <message>
        <source>The pixel at p, or zeros if it is fully transparent.</source>
        <translation>Das Pixel bei p, oder Nullen, falls es völlig transparent ist.</translation>
    </message>
    <message>
        <source>The pixel at p, with its colour multiplied by its alpha.</source>
        <translation>Das Pixel bei p, dessen Farbe mit seinem Alpha multipliziert ist.</translation>
    </message>
    <message>
        <source>Whether it moves things about, so that a position on a map no longer holds.</source>
        <translation>Ob der Filter Bildinhalte verschiebt, sodass eine Position auf einer Karte nicht mehr gilt.</translation>
    </message>
    <message>
        <source>The ends of the slider. Other values can still be typed.</source>
        <translation>Die Enden des Schiebereglers. Andere Werte lassen sich weiterhin eintippen.</translation>
    </message>
    <message>
        <source>An image of numbers, which is never converted as colours are.</source>
        <translation>Ein Bild aus Zahlen, das nie wie Farben umgewandelt wird.</translation>
    </message>
    <message>
        <source>In a file without code, runs another filter. $NAME makes a value a parameter.</source>
        <translation>Führt in einer Datei ohne Code einen anderen Filter aus. $NAME macht einen Wert zum Parameter.</translation>
    </message>
    <message>
        <source>Its result, or all its pictures, run from 0 to 1 also where the image has units of its own.</source>
        <translation>Sein Ergebnis oder alle seine Bilder reichen von 0 bis 1, auch wenn das Bild eigene Einheiten hat.</translation>
    </message>
    <message>
        <source>Runs the pass or the native kernel this often. In a pass, turn counts from 0.</source>
        <translation>Führt den Pass oder den nativen Kernel so oft aus. In einem Pass zählt turn ab 0.</translation>
    </message>
    <message>
        <source>Runs these kernels of the file in order. Buffers of one name are one buffer.</source>
        <translation>Führt diese Kernel der Datei der Reihe nach aus. Puffer gleichen Namens sind ein Puffer.</translation>
    </message>
    <message>
        <source>The colour divided by its alpha again.</source>
        <translation>Die Farbe, wieder durch ihr Alpha geteilt.</translation>
    </message>
    <message>
        <source>The code values of four adjacent pixels in each of some rows, from p on.</source>
        <translation>Die Codewerte von je vier benachbarten Pixeln in einigen Zeilen, ab p.</translation>
    </message>
    <message>
        <source>The brightness of a colour, by Rec. 709.</source>
        <translation>Die Helligkeit einer Farbe nach Rec. 709.</translation>
    </message>
    <message>
        <source>Empties the group&apos;s bins, to count in with atomic_inc().</source>
        <translation>Leert die Klassen der Gruppe, in denen dann atomic_inc() zählt.</translation>
    </message>
    <message>
        <source>Adds the group&apos;s bins to the totals of the whole image.</source>
        <translation>Addiert die Klassen der Gruppe zu den Summen des ganzen Bildes.</translation>
    </message>
    <message>
        <source>The sum of the values of the group&apos;s earlier work-items.</source>
        <translation>Die Summe der Werte aller früheren Work-Items der Gruppe.</translation>
    </message>
    <message>
        <source>The pass&apos;s pixels are convolved with these weights, down and across.</source>
        <translation>Die Pixel des Durchgangs werden senkrecht und waagerecht mit diesen Gewichten gefaltet.</translation>
    </message>
    <message>
        <source>The pass&apos;s pixels are blurred by a Gaussian of this sigma.</source>
        <translation>Die Pixel des Durchgangs werden mit einer Gaußglocke dieses Sigmas weichgezeichnet.</translation>
    </message>
    <message>
        <source>If this is not 0, a wide Gaussian of 8-bit pixels may be off by one code value.</source>
        <translation>Ist dies nicht 0, darf ein breiter Gaußfilter über 8-Bit-Pixel um einen Codewert abweichen.</translation>
    </message>
    <message>
        <source>What else people call it, for searching.</source>
        <translation>Wie man ihn sonst noch nennt, für die Suche.</translation>
    </message>
    <message>
        <source>The pass runs for each level, at half the size of the one before.</source>
        <translation>Der Pass läuft für jede Ebene, in der halben Größe der vorigen.</translation>
    </message>
    <message>
        <source>As @pyramid, but from the coarsest level to the finest.</source>
        <translation>Wie @pyramid, aber von der gröbsten Ebene zur feinsten.</translation>
    </message>
    <message>
        <source>What the window calls it. Its name stays for the command line.</source>
        <translation>Wie das Fenster ihn nennt. Für die Befehlszeile bleibt sein Name.</translation>
    </message>
    <message>
        <source>A circle around that point, whose rim is dragged.</source>
        <translation>Ein Kreis um diesen Punkt, dessen Rand gezogen wird.</translation>
    </message>
    <message>
        <source>A rectangle with handles, from four numbers.</source>
        <translation>Ein Rechteck mit Griffen, aus vier Zahlen.</translation>
    </message>
    <message>
        <source>Degrees that are set by dragging a line on the picture.</source>
        <translation>Grad, die durch Ziehen einer Linie im Bild eingestellt werden.</translation>
    </message>
    <message>
        <source>An image that starts as a mask to draw on the picture.</source>
        <translation>Ein Bild, das als Maske beginnt, die im Bild gezeichnet wird.</translation>
    </message>
    <message>
        <source>A matrix of two columns, edited as a curve over the histogram.</source>
        <translation>Eine Matrix mit zwei Spalten, als Kurve über dem Histogramm bearbeitet.</translation>
    </message>
    <message>
        <source>An eyedropper sets this and the other, so that those gains make a colour grey.</source>
        <translation>Eine Pipette setzt diesen und den anderen Wert so, dass jene Faktoren eine Farbe grau machen.</translation>
    </message>
    <message>
        <source>The window shows that number as this text, or as Auto.</source>
        <translation>Das Fenster zeigt jene Zahl als diesen Text oder als Auto.</translation>
    </message>
    <message>
        <source>A pixel&apos;s value, which the window gives in the file&apos;s numbers too.</source>
        <translation>Ein Pixelwert, den das Fenster auch in den Zahlen der Datei angibt.</translation>
    </message>
    <message>
        <source>An image of another size than the input&apos;s is refused, or warned of.</source>
        <translation>Ein Bild, das nicht so groß wie die Eingabe ist, wird abgelehnt oder führt zu einer Warnung.</translation>
    </message>
    <message>
        <source>The pixel as two complex numbers, in which grey stays exactly grey.</source>
        <translation>Das Pixel als zwei komplexe Zahlen, in denen Grau genau grau bleibt.</translation>
    </message>
    <message>
        <source>The pixel that was paired.</source>
        <translation>Das Pixel, das paired bekommen hat.</translation>
    </message>
    <message>
        <source>The pass&apos;s pixels are Fourier transformed, each as two complex numbers.</source>
        <translation>Die Pixel des Passes werden Fourier-transformiert, jedes als zwei komplexe Zahlen.</translation>
    </message>
    <message>
        <source>The matrix is laid over the pass&apos;s pixels, by Fourier transforms of blocks.</source>
        <translation>Die Matrix wird über die Pixel des Passes gelegt, mit Fourier-Transformationen von Blöcken.</translation>
    </message>
    <message>
        <source>An image that is the input so many frames later, or earlier if N is negative.</source>
        <translation>Ein Bild, das die Eingabe so viele Einzelbilder später ist, oder früher bei negativem N.</translation>
    </message>
    <message>
        <source>This step&apos;s result for the frame before, or memory that is kept from it.</source>
        <translation>Das Ergebnis dieses Schritts für das vorige Einzelbild, oder Speicher, der von dort erhalten bleibt.</translation>
    </message>
    <message>
        <source>Of a clip, only the result for the last frame is saved.</source>
        <translation>Von einem Clip wird nur das Ergebnis für das letzte Einzelbild gespeichert.</translation>
    </message>
    <message>
        <source>The picture a fraction of a pixel past p, bicubic and weighed by alpha.</source>
        <translation>Das Bild einen Bruchteil eines Pixels hinter p, bikubisch und mit Alpha gewichtet.</translation>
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
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Image As...</source>
        <translation>Bild speichern &amp;unter...</translation>
    </message>
    <message>
        <source>Sav&amp;e CSV...</source>
        <translation>CS&amp;V speichern...</translation>
    </message>
    <message>
        <source>Save CSV...</source>
        <translation>CSV speichern...</translation>
    </message>
    <message>
        <source>Write what this filter has found as a table</source>
        <translation>Die Funde dieses Filters als Tabelle schreiben</translation>
    </message>
    <message>
        <source>Filter a &amp;Folder...</source>
        <translation>&amp;Ordner filtern...</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Wieder&amp;herstellen</translation>
    </message>
    <message>
        <source>Search the &amp;Gallery</source>
        <translation>&amp;Galerie durchsuchen</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Every filter, shown on this image</source>
        <translation>Alle Filter, an diesem Bild gezeigt</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>&amp;Discard Preview</source>
        <translation>Vorschau ver&amp;werfen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Take this filter off the picture</source>
        <translation>Diesen Filter vom Bild nehmen</translation>
    </message>
    <message>
        <source>&amp;Compare Devices...</source>
        <translation>Geräte &amp;vergleichen...</translation>
    </message>
    <message>
        <source>Run these filters on two devices, and show where the results differ</source>
        <translation>Diese Filter auf zwei Geräten ausführen und zeigen, wo die Ergebnisse abweichen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ins &amp;Fenster einpassen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100 %</translation>
    </message>
    <message>
        <source>One image pixel for each pixel of the screen</source>
        <translation>Ein Bildpixel je Bildschirmpixel</translation>
    </message>
    <message>
        <source>&amp;Before and After</source>
        <translation>&amp;Vorher und nachher</translation>
    </message>
    <message>
        <source>Before | After</source>
        <translation>Vorher | Nachher</translation>
    </message>
    <message>
        <source>Show the original beside the result</source>
        <translation>Das Original neben dem Ergebnis zeigen</translation>
    </message>
    <message>
        <source>&amp;Protection</source>
        <translation>Schut&amp;z</translation>
    </message>
    <message>
        <source>On: edited kernels run in a process of their own, where a crash or an endless loop does no harm.
Off: on a GPU, edited OpenCL kernels reach the picture faster, over CL-GL, but a crash or an endless loop can take the window.</source>
        <translation>Ein: Bearbeitete Kernel laufen in einem eigenen Prozess, wo ein Absturz oder eine Endlosschleife nicht schadet.
Aus: Auf einer GPU gelangen bearbeitete OpenCL-Kernel über CL-GL schneller ins Bild, aber ein Absturz oder eine Endlosschleife kann das Fenster mitreißen.</translation>
    </message>
    <message>
        <source>&amp;About Lampwork</source>
        <translation>Ü&amp;ber Lampwork</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>Ö&amp;ffnen...</translation>
    </message>
    <message>
        <source>Open images or a project</source>
        <translation>Bilder oder ein Projekt öffnen</translation>
    </message>
    <message>
        <source>Replace &amp;Image...</source>
        <translation>B&amp;ild ersetzen...</translation>
    </message>
    <message>
        <source>Put another image under this stack</source>
        <translation>Ein anderes Bild unter diesen Stapel legen</translation>
    </message>
    <message>
        <source>Close Ima&amp;ge</source>
        <translation>Bild sc&amp;hließen</translation>
    </message>
    <message>
        <source>Save &amp;Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the stack and the view, to go on later</source>
        <translation>Stapel und Ansicht speichern, um später weiterzumachen</translation>
    </message>
    <message>
        <source>Save Project &amp;As...</source>
        <translation>Pro&amp;jekt speichern unter...</translation>
    </message>
    <message>
        <source>&amp;Load Recipe...</source>
        <translation>Rezept &amp;laden...</translation>
    </message>
    <message>
        <source>Replace this stack with a saved one</source>
        <translation>Diesen Stapel durch einen gespeicherten ersetzen</translation>
    </message>
    <message>
        <source>&amp;Save Recipe...</source>
        <translation>Rezept &amp;speichern...</translation>
    </message>
    <message>
        <source>Save the stack alone, for other images</source>
        <translation>Nur den Stapel speichern, für andere Bilder</translation>
    </message>
    <message>
        <source>Copy as &amp;Command Line</source>
        <translation>Als &amp;Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>&amp;Nächstes Bild</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>Vorheriges &amp;Bild</translation>
    </message>
    <message>
        <source>Locate the Kernel...</source>
        <translation>Kernel suchen...</translation>
    </message>
    <message>
        <source>Save Image</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Keep the preview as a step, so that the next filter comes after it</source>
        <translation>Die Vorschau als Schritt behalten, damit der nächste Filter danach kommt</translation>
    </message>
    <message>
        <source>Cop&amp;y Image</source>
        <translation>Bil&amp;d kopieren</translation>
    </message>
    <message>
        <source>Paste as New &amp;Image</source>
        <translation>Als &amp;neues Bild einfügen</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>Anha&amp;lten</translation>
    </message>
    <message>
        <source>E&amp;xport as Source Code...</source>
        <translation>Als Quelltext e&amp;xportieren...</translation>
    </message>
    <message>
        <source>Write the stack as a CMake project for CUDA or OpenCL</source>
        <translation>Den Stapel als CMake-Projekt für CUDA oder OpenCL schreiben</translation>
    </message>
    <message>
        <source>App&amp;end Recipe...</source>
        <translation>Rezept &amp;anhängen...</translation>
    </message>
    <message>
        <source>Add a saved stack after these steps</source>
        <translation>Einen gespeicherten Stapel nach diesen Schritten anfügen</translation>
    </message>
    <message>
        <source>Save as &amp;Filter...</source>
        <translation>Als &amp;Filter speichern...</translation>
    </message>
    <message>
        <source>Make these steps one filter in your library</source>
        <translation>Diese Schritte zu einem Filter in Ihrer Bibliothek machen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Keep this result, to compare later ones with it</source>
        <translation>Dieses Ergebnis behalten, um spätere damit zu vergleichen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>&amp;View Range</source>
        <translation>&amp;Anzeigebereich</translation>
    </message>
    <message>
        <source>The histogram, and which values are shown as black and white</source>
        <translation>Das Histogramm, und welche Werte als Schwarz und Weiß erscheinen</translation>
    </message>
    <message>
        <source>Show the Table</source>
        <translation>Tabelle zeigen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>List what this filter has found</source>
        <translation>Auflisten, was dieser Filter gefunden hat</translation>
    </message>
    <message>
        <source>Draw a &amp;Mask</source>
        <translation>&amp;Maske zeichnen</translation>
    </message>
    <message>
        <source>Draw where this step applies</source>
        <translation>Zeichnen, wo dieser Schritt wirkt</translation>
    </message>
    <message>
        <source>Pin T&amp;his Result</source>
        <translation>Dieses Ergebnis an&amp;heften</translation>
    </message>
    <message>
        <source>&amp;Large Picture</source>
        <translation>Groß&amp;es Bild</translation>
    </message>
    <message>
        <source>Put away the panels at the right and at the bottom</source>
        <translation>Die Bereiche rechts und unten ausblenden</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>&amp;Animieren</translation>
    </message>
    <message>
        <source>Give a still picture time, for keyframes</source>
        <translation>Einem Standbild Zeit geben, für Keyframes</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Pre&amp;vious Frame</source>
        <translation>&amp;Voriges Einzelbild</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>&amp;Nächstes Einzelbild</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Start afresh from the first frame</source>
        <translation>Beim ersten Einzelbild neu beginnen</translation>
    </message>
    <message>
        <source>Loop &amp;from Here</source>
        <translation>Schleife a&amp;b hier</translation>
    </message>
    <message>
        <source>Loop &amp;to Here</source>
        <translation>Schleife bis &amp;hier</translation>
    </message>
    <message>
        <source>Re&amp;cord</source>
        <translation>A&amp;ufnehmen</translation>
    </message>
    <message>
        <source>Save Fra&amp;mes As...</source>
        <translation>&amp;Einzelbilder speichern unter...</translation>
    </message>
    <message>
        <source>Save the frames of the loop</source>
        <translation>Die Einzelbilder der Schleife speichern</translation>
    </message>
    <message>
        <source>&amp;Loop All</source>
        <translation>A&amp;lles in Schleife</translation>
    </message>
    <message>
        <source>Open Its &amp;Sequence</source>
        <translation>Seine &amp;Sequenz öffnen</translation>
    </message>
    <message>
        <source>Take the numbered files around this one as frames</source>
        <translation>Die nummerierten Dateien um diese herum als Einzelbilder nehmen</translation>
    </message>
    <message>
        <source>Play as soon as you drag, and keep that as keyframes</source>
        <translation>Abspielen, sobald Sie ziehen, und das als Keyframes behalten</translation>
    </message>
    <message>
        <source>Copy as P&amp;ython</source>
        <translation>Als P&amp;ython kopieren</translation>
    </message>
    <message>
        <source>Compare &amp;with a File...</source>
        <translation>&amp;Mit einer Datei vergleichen...</translation>
    </message>
    <message>
        <source>Hold each result against a picture, while you edit</source>
        <translation>Jedes Ergebnis beim Bearbeiten mit einem Bild vergleichen</translation>
    </message>
    <message>
        <source>&amp;Difference from the Reference</source>
        <translation>&amp;Differenz zur Referenz</translation>
    </message>
    <message>
        <source>Show the result minus the reference</source>
        <translation>Das Ergebnis minus die Referenz zeigen</translation>
    </message>
    <message>
        <source>Heat &amp;Map</source>
        <translation>Hea&amp;tmap</translation>
    </message>
    <message>
        <source>Show where the result differs from the reference</source>
        <translation>Zeigen, wo das Ergebnis von der Referenz abweicht</translation>
    </message>
    <message>
        <source>Go to the Worst Pi&amp;xel</source>
        <translation>Zum Pi&amp;xel mit der größten Abweichung</translation>
    </message>
    <message>
        <source>Worst Pixel</source>
        <translation>Zum Maximum</translation>
    </message>
    <message>
        <source>Zoom to the pixel that differs most from the reference</source>
        <translation>Auf das Pixel zoomen, das am stärksten von der Referenz abweicht</translation>
    </message>
    <message>
        <source>&amp;End the Comparison</source>
        <translation>Vergle&amp;ich beenden</translation>
    </message>
    <message>
        <source>Save as &amp;Test Case...</source>
        <translation>Als Testfall spe&amp;ichern...</translation>
    </message>
    <message>
        <source>Save this result as a case for &apos;lampwork test&apos;</source>
        <translation>Dieses Ergebnis als Testfall für „lampwork test“ speichern</translation>
    </message>
</context>
<context>
    <name>lw::ArgumentsPanel</name>
    <message>
        <source>Write into the Kernel</source>
        <translation>In den Kernel schreiben</translation>
    </message>
    <message>
        <source>This filter takes no structs.</source>
        <translation>Dieser Filter erhält keine Structs.</translation>
    </message>
    <message>
        <source>Kernel to run</source>
        <translation>Auszuführender Kernel</translation>
    </message>
    <message>
        <source>Choose a kernel</source>
        <translation>Kernel wählen</translation>
    </message>
    <message>
        <source>Adds these choices to the text as annotations, so that they are saved with it</source>
        <translation>Fügt diese Auswahl als Annotationen in den Text ein, damit sie mit ihm gespeichert wird</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Bound as</source>
        <translation>Gebunden als</translation>
    </message>
    <message>
        <source>Pixels or value</source>
        <translation>Pixel oder Wert</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Structs</source>
        <translation>Structs</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1 (automatisch)</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Bound as when it was saved.</source>
        <translation>Gebunden wie beim Speichern.</translation>
    </message>
    <message>
        <source>Bind Afresh</source>
        <translation>Neu binden</translation>
    </message>
    <message>
        <source>Works out the binding from the code again, which may change the picture</source>
        <translation>Ermittelt die Bindung erneut aus dem Code, was das Bild ändern kann</translation>
    </message>
    <message>
        <source>Notes on the binding</source>
        <translation>Hinweise zur Bindung</translation>
    </message>
</context>
<context>
    <name>lw::BatchDialog</name>
    <message>
        <source>Include &amp;subfolders</source>
        <translation>&amp;Unterordner einbeziehen</translation>
    </message>
    <message>
        <source>S&amp;kip images whose result exists</source>
        <translation>Bilder über&amp;springen, deren Ergebnis existiert</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>S&amp;tarten</translation>
    </message>
    <message>
        <source>Filter a Folder</source>
        <translation>Ordner filtern</translation>
    </message>
    <message>
        <source> → </source>
        <translation> → </translation>
    </message>
    <message>
        <source>As each input</source>
        <translation>Wie die jeweilige Eingabe</translation>
    </message>
    <message>
        <source>Warnings and files that fail are listed here.</source>
        <translation>Warnungen und fehlgeschlagene Dateien erscheinen hier.</translation>
    </message>
    <message>
        <source>Filters:</source>
        <translation>Filter:</translation>
    </message>
    <message>
        <source>Images in:</source>
        <translation>Bilder in:</translation>
    </message>
    <message>
        <source>Results to:</source>
        <translation>Ergebnisse nach:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>Wählen...</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Written: %1. Failed: %2. There already: %3. Not reached: %4.</source>
        <translation>Geschrieben: %1. Fehlgeschlagen: %2. Schon vorhanden: %3. Nicht erreicht: %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Replace files in the images&apos; folder, even the originals</source>
        <translation>Dateien im Ordner der Bilder &amp;ersetzen, auch die Originale</translation>
    </message>
    <message>
        <source>Nothing was written. Choose another folder for the results, or tick &quot;Replace files&quot;.</source>
        <translation>Es wurde nichts geschrieben. Wählen Sie einen anderen Ordner für die Ergebnisse, oder aktivieren Sie „Dateien im Ordner der Bilder ersetzen“.</translation>
    </message>
</context>
<context>
    <name>lw::BuildLog</name>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Build-Protokoll</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Compiler Output</source>
        <translation>Compiler-Ausgabe</translation>
    </message>
    <message>
        <source>The compiler printed nothing.</source>
        <translation>Der Compiler hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Kernel Output</source>
        <translation>Kernel-Ausgabe</translation>
    </message>
    <message>
        <source>What kernels printf() appears here.</source>
        <translation>Was Kernel mit printf() ausgeben, erscheint hier.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n more in the compiler&apos;s output</source>
        <translation>
            <numerusform>%n weiteres in der Compiler-Ausgabe</numerusform>
            <numerusform>%n weitere in der Compiler-Ausgabe</numerusform>
        </translation>
    </message>
    <message>
        <source>Kernel Output (new)</source>
        <translation>Kernel-Ausgabe (neu)</translation>
    </message>
</context>
<context>
    <name>lw::ClipSaving</name>
    <message>
        <source>Animated WebP</source>
        <translation>Animiertes WebP</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Animated PNG</source>
        <translation>Animiertes PNG</translation>
    </message>
    <message>
        <source>TIFF stack</source>
        <translation>TIFF-Stapel</translation>
    </message>
    <message>
        <source>Numbered images</source>
        <translation>Nummerierte Bilder</translation>
    </message>
    <message>
        <source>Files called %1 exist already.</source>
        <translation>Dateien namens %1 gibt es schon.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>This is the original, which the window goes on reading. Choose another name.</source>
        <translation>Das ist das Original, das das Fenster weiter liest. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save Frames %1 to %2 As</source>
        <translation>Einzelbilder %1 bis %2 speichern unter</translation>
    </message>
    <message>
        <source>%1 video</source>
        <translation>%1-Video</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy-Array</translation>
    </message>
    <message>
        <source>Raw frames</source>
        <translation>Rohbilder</translation>
    </message>
</context>
<context>
    <name>lw::ClipboardActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
</context>
<context>
    <name>lw::CodeEditor</name>
    <message>
        <source>Kernel source</source>
        <translation>Kernel-Quelltext</translation>
    </message>
</context>
<context>
    <name>lw::ColorRow</name>
    <message>
        <source>Choose %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Take it from the picture</source>
        <translation>Aus dem Bild übernehmen</translation>
    </message>
</context>
<context>
    <name>lw::CommandPalette</name>
    <message>
        <source>Search commands and filters</source>
        <translation>Befehle und Filter suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
</context>
<context>
    <name>lw::CompareDialog</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Compare Devices</source>
        <translation>Geräte vergleichen</translation>
    </message>
    <message>
        <source>First device</source>
        <translation>Erstes Gerät</translation>
    </message>
    <message>
        <source>Second device</source>
        <translation>Zweites Gerät</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Looking for devices...</source>
        <translation>Geräte werden gesucht...</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 Compare runs it against itself, which can show a race.</source>
        <translation>%1 „Vergleichen“ lässt es gegen sich selbst laufen, was ein Data Race zeigen kann.</translation>
    </message>
    <message>
        <source>Running the filters on each device...</source>
        <translation>Die Filter laufen auf jedem Gerät...</translation>
    </message>
    <message>
        <source>%1 gave no result. %2</source>
        <translation>%1 lieferte kein Ergebnis. %2</translation>
    </message>
    <message>
        <source>The results are the same.</source>
        <translation>Die Ergebnisse sind gleich.</translation>
    </message>
    <message>
        <source>The results differ. Black is equal, blue through red to yellow leads up to the largest difference, and white is NaN or infinity on one side.</source>
        <translation>Die Ergebnisse weichen ab. Schwarz ist gleich, Blau über Rot bis Gelb führt zur größten Abweichung, und Weiß ist NaN oder Unendlich auf einer Seite.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>lw::Completion</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
    <message>
        <source>Enter or Tab inserts it.</source>
        <translation>Eingabe oder Tab fügt es ein.</translation>
    </message>
    <message>
        <source>Press Down to pick one.</source>
        <translation>Mit Pfeil nach unten auswählen.</translation>
    </message>
</context>
<context>
    <name>lw::ConsentDialog</name>
    <message>
        <source>Run These Kernels?</source>
        <translation>Diese Kernel ausführen?</translation>
    </message>
    <message>
        <source>This file brings kernels that you have not run here before. A kernel is a program, and can do whatever you can. Run them only if you trust their text or their author.</source>
        <translation>Diese Datei bringt Kernel mit, die Sie hier noch nie ausgeführt haben. Ein Kernel ist ein Programm und kann alles tun, was Sie tun können. Führen Sie die Kernel nur aus, wenn Sie ihrem Text oder ihrem Autor vertrauen.</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Nicht jetzt</translation>
    </message>
</context>
<context>
    <name>lw::CurveEditor</name>
    <message>
        <source>Click to add a point, and drag it. A right click or Delete removes it.
Space chooses the next point, and the arrow keys move it.</source>
        <translation>Ein Klick fügt einen Punkt hinzu, den Sie ziehen können. Rechtsklick oder Entf entfernt ihn.
Die Leertaste wählt den nächsten Punkt, die Pfeiltasten bewegen ihn.</translation>
    </message>
</context>
<context>
    <name>lw::DebugBar</name>
    <message>
        <source>Debug</source>
        <translation>Debuggen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Making a checked run...</source>
        <translation>Prüflauf läuft...</translation>
    </message>
    <message>
        <source>The kernel crashed, or did not end. A checked run may find the line.</source>
        <translation>Der Kernel ist abgestürzt oder endete nicht. Ein Prüflauf findet vielleicht die Zeile.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>lw::DepthMenu</name>
    <message>
        <source>&amp;Depth of the Result</source>
        <translation>Farb&amp;tiefe des Ergebnisses</translation>
    </message>
    <message>
        <source>As the &amp;Image</source>
        <translation>Wie das &amp;Bild</translation>
    </message>
    <message>
        <source>&amp;8 Bits</source>
        <translation>&amp;8 Bit</translation>
    </message>
    <message>
        <source>&amp;16 Bits</source>
        <translation>&amp;16 Bit</translation>
    </message>
    <message>
        <source>&amp;Floating Point</source>
        <translation>&amp;Gleitkomma</translation>
    </message>
</context>
<context>
    <name>lw::Desktop</name>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>Vo&amp;llbild</translation>
    </message>
    <message>
        <source>&amp;Command Palette...</source>
        <translation>Befehls&amp;palette...</translation>
    </message>
    <message>
        <source>The system report is on the clipboard.</source>
        <translation>Der Systembericht ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (Englisch)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>Kernel &amp;Reference</source>
        <translation>Kernel-&amp;Referenz</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Tasten&amp;kürzel</translation>
    </message>
    <message>
        <source>Copy &amp;System Report</source>
        <translation>&amp;Systembericht kopieren</translation>
    </message>
    <message>
        <source>The default device is not available, so the best one is used.</source>
        <translation>Das Standardgerät ist nicht verfügbar, daher wird das beste verwendet.</translation>
    </message>
    <message>
        <source>&amp;Settings...</source>
        <translation>&amp;Einstellungen...</translation>
    </message>
</context>
<context>
    <name>lw::DeviceSwitch</name>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Kein Gerät</translation>
    </message>
    <message>
        <source>Run kernels through %1</source>
        <translation>Kernel über %1 ausführen</translation>
    </message>
</context>
<context>
    <name>lw::Document</name>
    <message>
        <source>The step %1 cannot run. Mend it or switch it off first.</source>
        <translation>Der Schritt %1 kann nicht laufen. Reparieren Sie ihn zuerst, oder schalten Sie ihn aus.</translation>
    </message>
    <message>
        <source>The steps that use @%1 keep the original, not the copy.</source>
        <translation>Die Schritte, die @%1 verwenden, behalten das Original, nicht die Kopie.</translation>
    </message>
    <message>
        <source>While %1 is off, the steps that use @%2 get its input.</source>
        <translation>Solange %1 aus ist, erhalten die Schritte, die @%2 verwenden, dessen Eingabe.</translation>
    </message>
    <message>
        <source>%1 stays as a step, since you adjusted it.</source>
        <translation>%1 bleibt als Schritt, da Sie Werte geändert haben.</translation>
    </message>
</context>
<context>
    <name>lw::DocumentTabs</name>
    <message>
        <source>Open images</source>
        <translation>Geöffnete Bilder</translation>
    </message>
</context>
<context>
    <name>lw::EditorPanel</name>
    <message>
        <source>No kernel is open.
Choose a filter, or start one with New.</source>
        <translation>Kein Kernel ist geöffnet.
Wählen Sie einen Filter, oder beginnen Sie mit „Neu“.</translation>
    </message>
    <message>
        <source>Kernel editor</source>
        <translation>Kernel-Editor</translation>
    </message>
    <message>
        <source>Open kernels</source>
        <translation>Geöffnete Kernel</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line (1 to %1):</source>
        <translation>Zeile (1 bis %1):</translation>
    </message>
    <message>
        <source>%1 is a preset. Save your copy under another name.</source>
        <translation>%1 ist ein Preset. Speichern Sie Ihre Kopie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save or close that first.</source>
        <translation>%1 hat ungespeicherte Änderungen in einem anderen Tab. Speichern oder schließen Sie diesen zuerst.</translation>
    </message>
    <message>
        <source>The text has %1 in place of bytes that were not UTF-8. Saving it over %2 would destroy those characters. Retype or delete them, or save under another name.</source>
        <translation>Der Text enthält %1 anstelle von Bytes, die kein UTF-8 waren. Würde %2 damit überschrieben, gingen diese Zeichen verloren. Tippen Sie sie neu, löschen Sie sie, oder speichern Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>Speichern &amp;unter...</translation>
    </message>
</context>
<context>
    <name>lw::ExportDialog</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Open Folder</source>
        <translation>Ordner ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Export as Source Code</source>
        <translation>Als Quelltext exportieren</translation>
    </message>
    <message>
        <source> → </source>
        <translation> → </translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>Result of the export</source>
        <translation>Ergebnis des Exports</translation>
    </message>
    <message>
        <source>The export is a small CMake project that needs no Lampwork: the kernels, their parameters, and the host code that launches them.</source>
        <translation>Der Export ist ein kleines CMake-Projekt, das ohne Lampwork auskommt: die Kernel, ihre Parameter und der Host-Code, der sie startet.</translation>
    </message>
    <message>
        <source>C&amp;hoose...</source>
        <translation>&amp;Wählen...</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Filters:</source>
        <translation>Filter:</translation>
    </message>
    <message>
        <source>For images:</source>
        <translation>Für Bilder:</translation>
    </message>
    <message>
        <source>&amp;Backend:</source>
        <translation>&amp;Backend:</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Exporting...</source>
        <translation>Export läuft...</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>The export would replace %n file(s) in this folder.</source>
        <translation>
            <numerusform>Der Export würde %n Datei in diesem Ordner ersetzen.</numerusform>
            <numerusform>Der Export würde %n Dateien in diesem Ordner ersetzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The project is in &apos;%1&apos;. Its README.md says how to use it. To build it, run there:</source>
        <translation>Das Projekt liegt in „%1“. Seine README.md erklärt die Verwendung. Zum Bauen führen Sie dort aus:</translation>
    </message>
    <message>
        <source>%1, of any size</source>
        <translation>%1, in jeder Größe</translation>
    </message>
</context>
<context>
    <name>lw::FeedsPanel</name>
    <message>
        <source>The step shows where this picture is bright and opaque.</source>
        <translation>Der Schritt wirkt dort, wo dieses Bild hell und deckend ist.</translation>
    </message>
    <message>
        <source>Below 1, the step&apos;s input shows through its result.</source>
        <translation>Unter 1 scheint die Eingabe des Schritts durch sein Ergebnis.</translation>
    </message>
    <message>
        <source>Input, mask and opacity</source>
        <translation>Eingabe, Maske und Deckkraft</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keiner</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The picture that this step works on.</source>
        <translation>Das Bild, das dieser Schritt bearbeitet.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What later steps call this result. It gets one when they first use it.</source>
        <translation>So nennen spätere Schritte dieses Ergebnis. Es erhält einen Namen, sobald sie es verwenden.</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Der Schritt davor</translation>
    </message>
    <message>
        <source>Draw a mask</source>
        <translation>Maske zeichnen</translation>
    </message>
    <message>
        <source>Draw where this step applies</source>
        <translation>Zeichnen, wo dieser Schritt wirkt</translation>
    </message>
</context>
<context>
    <name>lw::FilterCatalog</name>
    <message>
        <source>My Kernels</source>
        <translation>Meine Kernel</translation>
    </message>
    <message>
        <source>Worked Examples</source>
        <translation>Beispiele zum Lernen</translation>
    </message>
</context>
<context>
    <name>lw::FilterPanel</name>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Drag on the picture to move the point. A makes it follow the mouse, and the arrow keys nudge it. The right button pans.</source>
        <translation>Ziehen im Bild bewegt den Punkt. Mit A folgt er der Maus, die Pfeiltasten rücken ihn. Die rechte Maustaste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Kein Filter</translation>
    </message>
    <message>
        <source>Choose one from the Filters menu or the gallery, or type in the editor.</source>
        <translation>Wählen Sie einen im Menü „Filter“ oder in der Galerie, oder tippen Sie im Editor.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>Shows an image that this kernel writes, or a table as bars. What is saved stays the result.</source>
        <translation>Zeigt ein Bild, das dieser Kernel schreibt, oder eine Tabelle als Balken. Gespeichert wird weiterhin das Ergebnis.</translation>
    </message>
</context>
<context>
    <name>lw::FiltersMenu</name>
    <message>
        <source>Fi&amp;lters</source>
        <translation>&amp;Filter</translation>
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
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>Nur ganze Wörter</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>Vorheriger Treffer (Umschalt+Eingabe)</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>Nächster Treffer (Eingabe)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace this match (Enter)</source>
        <translation>Diesen Treffer ersetzen (Eingabe)</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Replace every match</source>
        <translation>Jeden Treffer ersetzen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::FlashlightWindow</name>
    <message>
        <source>Flashlight (drag, A, arrows, Esc)</source>
        <translation>Taschenlampe (Ziehen, A, Pfeile, Esc)</translation>
    </message>
    <message>
        <source>Drag the light  ·  A follows the mouse  ·  Arrows nudge  ·  Esc closes</source>
        <translation>Licht ziehen  ·  A folgt der Maus  ·  Pfeile rücken  ·  Esc schließt</translation>
    </message>
</context>
<context>
    <name>lw::FrameStatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>%1 ms, draft</source>
        <translation>%1 ms, Entwurf</translation>
    </message>
    <message>
        <source>The last frame, from its request to the texture</source>
        <translation>Der letzte Frame, von der Anforderung bis zur Textur</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Kein Gerät</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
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
        <translation>%1 aus %2</translation>
    </message>
</context>
<context>
    <name>lw::GalleryPanel</name>
    <message>
        <source>Search filters</source>
        <translation>Filter suchen</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No filter matches.</source>
        <translation>Kein Filter passt.</translation>
    </message>
    <message>
        <source>Click a filter to preview it.</source>
        <translation>Ein Klick auf einen Filter zeigt seine Vorschau.</translation>
    </message>
</context>
<context>
    <name>lw::GpuNotice</name>
    <message>
        <source>Copy the Commands</source>
        <translation>Befehle kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2 %3</source>
        <translation>%1 ist nicht nutzbar. %2 %3</translation>
    </message>
    <message>
        <source>Kernels are running on the CPU, which is much slower than a GPU. &apos;lampwork doctor&apos; tells more.</source>
        <translation>Kernel laufen auf der CPU, die viel langsamer ist als eine GPU. &apos;lampwork doctor&apos; sagt mehr dazu.</translation>
    </message>
</context>
<context>
    <name>lw::HandleLink</name>
    <message>
        <source>Drag along something that should be level or upright.</source>
        <translation>Ziehen Sie entlang einer Linie, die waagerecht oder senkrecht sein soll.</translation>
    </message>
    <message>
        <source>Drag to set the direction.</source>
        <translation>Ziehen Sie, um die Richtung festzulegen.</translation>
    </message>
    <message>
        <source>Click the colour to take. Esc cancels.</source>
        <translation>Klicken Sie auf die gewünschte Farbe. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Switch the step on first.</source>
        <translation>Schalten Sie den Schritt zuerst ein.</translation>
    </message>
    <message>
        <source>Click something that should be grey or white. Esc cancels.</source>
        <translation>Klicken Sie auf etwas, das grau oder weiß sein soll. Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>lw::HistogramChart</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Drag the markers to set the view&apos;s black, grey and white. A double click resets them.</source>
        <translation>Ziehen Sie die Marken, um Schwarz, Grau und Weiß der Ansicht festzulegen. Ein Doppelklick setzt sie zurück.</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>Um %1</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
</context>
<context>
    <name>lw::ImageCommands</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save Image As</source>
        <translation>Bild speichern unter</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>%1-filtered</source>
        <translation>%1-gefiltert</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>CSV speichern</translation>
    </message>
    <message>
        <source>Tables (*.csv);;All files (*)</source>
        <translation>Tabellen (*.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Saving %1...</source>
        <translation>%1 wird gespeichert...</translation>
    </message>
    <message>
        <source>%1 was not saved</source>
        <translation>%1 wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>Bild ersetzen</translation>
    </message>
    <message>
        <source>Copying the picture...</source>
        <translation>Das Bild wird kopiert...</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The clipboard holds no image.</source>
        <translation>Die Zwischenablage enthält kein Bild.</translation>
    </message>
    <message>
        <source>This is the original, which the stack starts from. A project would then filter the filtered image.</source>
        <translation>Dies ist das Original, von dem der Stapel ausgeht. Ein Projekt würde danach das gefilterte Bild filtern.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Pinning the result...</source>
        <translation>Das Ergebnis wird angeheftet...</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is open in a tab, and has frames or pixels that would be lost. Choose another name.</source>
        <translation>„%1“ ist in einem Tab geöffnet und hat Einzelbilder oder Pixel, die verloren gingen. Wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>lw::ImageRow</name>
    <message>
        <source>Give the path of an image.</source>
        <translation>Geben Sie den Pfad eines Bildes an.</translation>
    </message>
    <message>
        <source>No image chosen</source>
        <translation>Kein Bild gewählt</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Choose an Image for %1</source>
        <translation>Bild für „%1“ wählen</translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>Quelle von %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>By name, from %1</source>
        <translation>Nach Namen, aus %1</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>%1 zeichnen</translation>
    </message>
    <message>
        <source>Draw it on the picture</source>
        <translation>Im Bild zeichnen</translation>
    </message>
    <message>
        <source>A drawing</source>
        <translation>Eine Zeichnung</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Einzelbild %1</translation>
    </message>
    <message>
        <source>Its last result</source>
        <translation>Sein letztes Ergebnis</translation>
    </message>
</context>
<context>
    <name>lw::InspectorPanel</name>
    <message>
        <source>Column of the pixel</source>
        <translation>Spalte des Pixels</translation>
    </message>
    <message>
        <source>Row of the pixel</source>
        <translation>Zeile des Pixels</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>Was das Bild zeigt</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Show problems</source>
        <translation>Probleme zeigen</translation>
    </message>
    <message>
        <source>Show expression</source>
        <translation>Ausdruck zeigen</translation>
    </message>
    <message>
        <source>Problems are NaN, infinity, clipped values and pixels never written.
An expression is shown in false colour.</source>
        <translation>Probleme sind NaN, Unendlich, abgeschnittene Werte und nie geschriebene Pixel.
Ein Ausdruck erscheint in Falschfarben.</translation>
    </message>
    <message>
        <source>The pixel after each pass</source>
        <translation>Das Pixel nach jedem Pass</translation>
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
        <translation>Geben Sie einen Ausdruck ein, um ihn als Bild zu sehen.</translation>
    </message>
    <message>
        <source>The picture is the result: %1</source>
        <translation>Das Bild zeigt das Ergebnis: %1</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Rohwert</translation>
    </message>
    <message>
        <source>Choose a filter to look inside it.</source>
        <translation>Wählen Sie einen Filter, um in ihn hineinzusehen.</translation>
    </message>
    <message>
        <source>Which values are listed</source>
        <translation>Welche Werte aufgelistet werden</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>The kernel did not run.</source>
        <translation>Der Kernel ist nicht gelaufen.</translation>
    </message>
</context>
<context>
    <name>lw::KernelTab</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Header, used as saved</source>
        <translation>Header, gilt wie gespeichert</translation>
    </message>
    <message>
        <source>Copy of a preset</source>
        <translation>Kopie eines Presets</translation>
    </message>
    <message>
        <source>%1 Save to keep this text.</source>
        <translation>%1 Speichern Sie, um diesen Text zu behalten.</translation>
    </message>
    <message>
        <source>The file changed on disk, and you have unsaved edits.</source>
        <translation>Die Datei wurde auf dem Datenträger geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Another program changed %1. Saving discards its changes.</source>
        <translation>Ein anderes Programm hat %1 geändert. Speichern verwirft dessen Änderungen.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>This file is not UTF-8, and its other bytes are shown as %1. Convert it to UTF-8 before you edit it here.</source>
        <translation>Diese Datei ist kein UTF-8, und ihre abweichenden Bytes werden als %1 angezeigt. Wandeln Sie sie in UTF-8 um, bevor Sie sie hier bearbeiten.</translation>
    </message>
    <message>
        <source>Not UTF-8</source>
        <translation>Kein UTF-8</translation>
    </message>
    <message>
        <source>Save As...</source>
        <translation>Speichern unter...</translation>
    </message>
    <message>
        <source>This is CUDA C++. It runs from a file whose name ends in .cu.</source>
        <translation>Dies ist CUDA C++. Es läuft aus einer Datei, deren Name auf .cu endet.</translation>
    </message>
    <message>
        <source>This is OpenCL C. It runs from a file whose name ends in .cl.</source>
        <translation>Dies ist OpenCL C. Es läuft aus einer Datei, deren Name auf .cl endet.</translation>
    </message>
    <message>
        <source>This is a DCTL. It runs from a file whose name ends in .dctl.</source>
        <translation>Dies ist eine DCTL. Sie läuft aus einer Datei, deren Name auf .dctl endet.</translation>
    </message>
</context>
<context>
    <name>lw::LaneChart</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Piece %1, %2: %3 ms</source>
        <translation>Teil %1, %2: %3 ms</translation>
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
        <translation>NaN: %1</translation>
    </message>
    <message>
        <source>Infinite: %1</source>
        <translation>Unendlich: %1</translation>
    </message>
    <message>
        <source>Above 1: %1</source>
        <translation>Über 1: %1</translation>
    </message>
    <message>
        <source>Below 0: %1</source>
        <translation>Unter 0: %1</translation>
    </message>
    <message>
        <source>Line not reached: %1</source>
        <translation>Zeile nicht erreicht: %1</translation>
    </message>
    <message>
        <source>Never written: %1</source>
        <translation>Nie geschrieben: %1</translation>
    </message>
    <message>
        <source>x and y as red and green, from %1 to %2</source>
        <translation>x und y als Rot und Grün, von %1 bis %2</translation>
    </message>
    <message>
        <source>x, y and z as red, green and blue, from %1 to %2</source>
        <translation>x, y und z als Rot, Grün und Blau, von %1 bis %2</translation>
    </message>
    <message>
        <source>Go to the first</source>
        <translation>Zum ersten springen</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>No pixel is NaN, infinite, outside 0 to 1 or unwritten.</source>
        <translation>Kein Pixel ist NaN, unendlich, außerhalb von 0 bis 1 oder ungeschrieben.</translation>
    </message>
    <message>
        <source>Nothing is marked.</source>
        <translation>Nichts ist markiert.</translation>
    </message>
</context>
<context>
    <name>lw::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>About Lampwork</source>
        <translation>Über Lampwork</translation>
    </message>
    <message>
        <source>Lampwork %1
A workbench for GPU image filters, on CUDA and OpenCL.</source>
        <translation>Lampwork %1
Eine Werkbank für GPU-Bildfilter, auf CUDA und OpenCL.</translation>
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
        <translation>Filter</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>&amp;Stack</source>
        <translation>&amp;Stapel</translation>
    </message>
    <message>
        <source>Show the Kernel...</source>
        <translation>Kernel zeigen...</translation>
    </message>
    <message>
        <source>Locate the Kernel...</source>
        <translation>Kernel suchen...</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translation>Mit einer Datei vergleichen</translation>
    </message>
</context>
<context>
    <name>lw::ManualView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: %2</source>
        <translation>„%1“ kann nicht gelesen werden: %2</translation>
    </message>
</context>
<context>
    <name>lw::ManualWindow</name>
    <message>
        <source>Lampwork Manual</source>
        <translation>Lampwork-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Sections of the manual</source>
        <translation>Abschnitte des Handbuchs</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Front Page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Es wurde nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>lw::MaskBar</name>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Show in red</source>
        <translation>Rot zeigen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Paints where the step applies.</source>
        <translation>Malt, wo der Schritt wirkt.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Takes away from all that is drawn.</source>
        <translation>Nimmt von allem Gezeichneten weg.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Fades out along a line.</source>
        <translation>Blendet entlang einer Linie aus.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Is dragged out from its centre.</source>
        <translation>Wird von ihrer Mitte aus aufgezogen.</translation>
    </message>
    <message>
        <source>Range of brightness</source>
        <translation>Helligkeitsbereich</translation>
    </message>
    <message>
        <source>Keeps what is about as bright as the pixel that you click.</source>
        <translation>Behält, was etwa so hell ist wie das angeklickte Pixel.</translation>
    </message>
    <message>
        <source>Range of colour</source>
        <translation>Farbbereich</translation>
    </message>
    <message>
        <source>Keeps what has about the colour of the pixel that you click.</source>
        <translation>Behält, was etwa die Farbe des angeklickten Pixels hat.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>New shape</source>
        <translation>Neue Form</translation>
    </message>
    <message>
        <source>Remove this shape</source>
        <translation>Diese Form entfernen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The width of the brush, or of a range.</source>
        <translation>Die Breite des Pinsels oder eines Bereichs.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>How soft the shape&apos;s edge is.</source>
        <translation>Wie weich der Rand der Form ist.</translation>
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
        <translation>Ein Schritt, der die Bildgröße ändert, nimmt keine Maske.</translation>
    </message>
    <message>
        <source>Paint on the picture. The right button pans.</source>
        <translation>Malen Sie im Bild. Die rechte Taste verschiebt es.</translation>
    </message>
    <message>
        <source>Drag from where it is full to where it ends.</source>
        <translation>Ziehen Sie von der vollen Wirkung bis zu ihrem Ende.</translation>
    </message>
    <message>
        <source>Drag outwards from the centre.</source>
        <translation>Ziehen Sie von der Mitte nach außen.</translation>
    </message>
    <message>
        <source>Click a pixel of the kind to keep.</source>
        <translation>Klicken Sie auf ein Pixel der Art, die bleiben soll.</translation>
    </message>
</context>
<context>
    <name>lw::MatrixGrid</name>
    <message>
        <source>Type one number, such as 0.5 or 1/9.</source>
        <translation>Geben Sie eine einzelne Zahl ein, etwa 0.5 oder 1/9.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>%1 × %2, sum %3</source>
        <translation>%1 × %2, Summe %3</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
</context>
<context>
    <name>lw::NumberRow</name>
    <message>
        <source>Type one number, such as 12 or 0.5.</source>
        <translation>Geben Sie eine einzelne Zahl ein, etwa 12 oder 0.5.</translation>
    </message>
    <message>
        <source>Click something in the picture that should be grey or white</source>
        <translation>Im Bild auf etwas klicken, das grau oder weiß sein soll</translation>
    </message>
    <message>
        <source>%1 in the file&apos;s numbers</source>
        <translation>%1 in den Zahlen der Datei</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
</context>
<context>
    <name>lw::ParameterPanel</name>
    <message>
        <source>Reset all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>There are no parameters to adjust.</source>
        <translation>Es gibt keine Parameter zum Einstellen.</translation>
    </message>
</context>
<context>
    <name>lw::ParameterRow</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Auf %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Take %1 from the picture</source>
        <translation>%1 aus dem Bild übernehmen</translation>
    </message>
    <message>
        <source>Keyframe of %1</source>
        <translation>Keyframe von %1</translation>
    </message>
    <message>
        <source>Take this frame&apos;s keyframe away</source>
        <translation>Den Keyframe dieses Einzelbilds entfernen</translation>
    </message>
    <message>
        <source>Set a keyframe at this frame</source>
        <translation>Bei diesem Einzelbild einen Keyframe setzen</translation>
    </message>
</context>
<context>
    <name>lw::ProfileChart</name>
    <message>
        <source>Line profile</source>
        <translation>Linienprofil</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 Pixel</translation>
    </message>
</context>
<context>
    <name>lw::ProfilePanel</name>
    <message>
        <source>No filter has run.</source>
        <translation>Es ist noch kein Filter gelaufen.</translation>
    </message>
    <message>
        <source>This device&apos;s compiler gives no PTX.</source>
        <translation>Der Compiler dieses Geräts liefert kein PTX.</translation>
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
        <translation>Die Funktion, die gestartet wird</translation>
    </message>
    <message>
        <source>On the device&apos;s own clock</source>
        <translation>Nach der Uhr des Geräts</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>Generated Source</source>
        <translation>Erzeugter Quelltext</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Of its time, by the last edit</source>
        <translation>Seiner Zeit, durch die letzte Bearbeitung</translation>
    </message>
    <message>
        <source>What holds it back</source>
        <translation>Was ihn bremst</translation>
    </message>
    <message>
        <source>Of the speed that memory and arithmetic allow</source>
        <translation>Von der Geschwindigkeit, die Speicher und Arithmetik erlauben</translation>
    </message>
    <message>
        <source>%1 GB/s, %2% of a copy&apos;s rate</source>
        <translation>%1 GB/s, %2 % der Rate einer Kopie</translation>
    </message>
    <message>
        <source>Occupancy: %1%</source>
        <translation>Belegung: %1 %</translation>
    </message>
    <message>
        <source>Registers: %1</source>
        <translation>Register: %1</translation>
    </message>
    <message>
        <source>Local bytes: %1</source>
        <translation>Lokale Bytes: %1</translation>
    </message>
    <message>
        <source>Spilled bytes: %1</source>
        <translation>Spill-Bytes: %1</translation>
    </message>
</context>
<context>
    <name>lw::ProjectCommands</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Images and projects (*.%1)</source>
        <translation>Bilder und Projekte (*.%1)</translation>
    </message>
    <message>
        <source>Projects (*.%1)</source>
        <translation>Projekte (*.%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The project&apos;s image cannot be opened.</source>
        <translation>Das Bild des Projekts kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>&amp;Locate...</source>
        <translation>&amp;Suchen...</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Reading the filters...</source>
        <translation>Die Filter werden gelesen...</translation>
    </message>
    <message>
        <source>Load Recipe</source>
        <translation>Rezept laden</translation>
    </message>
    <message>
        <source>Recipes and projects (*.%1 *.%2 *.json)</source>
        <translation>Rezepte und Projekte (*.%1 *.%2 *.json)</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>Projekt speichern unter</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Recipes (*.%1)</source>
        <translation>Rezepte (*.%1)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the image itself. Choose another name.</source>
        <translation>„%1“ ist das Bild selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The command is on the clipboard. Put your image in place of input.png.</source>
        <translation>Der Befehl ist in der Zwischenablage. Setzen Sie Ihr Bild an die Stelle von input.png.</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>Der Befehl ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Save &amp;Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save &amp;Image</source>
        <translation>&amp;Bild speichern</translation>
    </message>
    <message>
        <source>Saved. It is under My Kernels, and is -f %1 on the command line.</source>
        <translation>Gespeichert. Er steht unter Meine Kernel und heißt auf der Befehlszeile -f %1.</translation>
    </message>
    <message>
        <source>Append Recipe</source>
        <translation>Rezept anhängen</translation>
    </message>
    <message>
        <source>The code is on the clipboard. It takes an array that is called image.</source>
        <translation>Der Code liegt in der Zwischenablage. Er erwartet ein Array namens image.</translation>
    </message>
    <message>
        <source>Kernels (*.cl *.cu *.dctl)</source>
        <translation>Kernel (*.cl *.cu *.dctl)</translation>
    </message>
</context>
<context>
    <name>lw::QuestionPanel</name>
    <message>
        <source>Question about the kernel</source>
        <translation>Frage zum Kernel</translation>
    </message>
    <message>
        <source>%1: %2 Click the right picture, and its line is added to the kernel.</source>
        <translation>%1: %2 Klicken Sie auf das richtige Bild, und seine Zeile wird in den Kernel eingefügt.</translation>
    </message>
    <message>
        <source>Running...</source>
        <translation>Läuft...</translation>
    </message>
</context>
<context>
    <name>lw::RangeForm</name>
    <message>
        <source>The values that are shown from black to white. No pixel changes.</source>
        <translation>Die Werte, die von Schwarz bis Weiß gezeigt werden. Kein Pixel ändert sich.</translation>
    </message>
    <message>
        <source>Automatic range</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Full range</source>
        <translation>Voller Bereich</translation>
    </message>
    <message>
        <source>Fit to the data</source>
        <translation>Wie die Daten</translation>
    </message>
    <message>
        <source>Own range</source>
        <translation>Eigener Bereich</translation>
    </message>
    <message>
        <source>Black and white must differ.</source>
        <translation>Schwarz und Weiß müssen verschieden sein.</translation>
    </message>
    <message>
        <source>Shown as black</source>
        <translation>Als Schwarz gezeigt</translation>
    </message>
    <message>
        <source>Shown as white</source>
        <translation>Als Weiß gezeigt</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Gamma goes from 0.1 to 10.</source>
        <translation>Gamma geht von 0.1 bis 10.</translation>
    </message>
    <message>
        <source>The channel or band that is shown</source>
        <translation>Der Kanal oder das Band, das gezeigt wird</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>Automatic map</source>
        <translation>Auto-Farbskala</translation>
    </message>
    <message>
        <source>No map</source>
        <translation>Keine Farbskala</translation>
    </message>
    <message>
        <source>Blue to yellow</source>
        <translation>Blau bis Gelb</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>Divergierend</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Type one number, such as 12 or 0.5.</source>
        <translation>Geben Sie eine einzelne Zahl ein, etwa 12 oder 0.5.</translation>
    </message>
    <message>
        <source>Band %1</source>
        <translation>Band %1</translation>
    </message>
</context>
<context>
    <name>lw::RawFormatDialog</name>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>Das erste Einzelbild</translation>
    </message>
    <message>
        <source>This file has no header. What are its frames?</source>
        <translation>Diese Datei hat keinen Header. Wie sind ihre Einzelbilder aufgebaut?</translation>
    </message>
    <message numerus="yes">
        <source>That fits: the file is exactly %n frame(s) of %1 bytes.</source>
        <translation>
            <numerusform>Das passt: Die Datei ist genau %n Einzelbild zu %1 Bytes.</numerusform>
            <numerusform>Das passt: Die Datei besteht aus genau %n Einzelbildern zu %1 Bytes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That does not fit: %1.</source>
        <translation>Das passt nicht: %1.</translation>
    </message>
</context>
<context>
    <name>lw::RawLayoutForm</name>
    <message>
        <source>As the result is</source>
        <translation>Wie das Ergebnis</translation>
    </message>
    <message>
        <source>As FFmpeg names its pixel formats</source>
        <translation>Wie FFmpeg seine Pixelformate nennt</translation>
    </message>
    <message>
        <source>BT.709 for HD, else BT.601</source>
        <translation>BT.709 für HD, sonst BT.601</translation>
    </message>
    <message>
        <source>Limited, as in video</source>
        <translation>Begrenzt, wie bei Video</translation>
    </message>
    <message>
        <source>Full, as in JPEG</source>
        <translation>Voll, wie bei JPEG</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Layout:</translation>
    </message>
    <message>
        <source>YUV matri&amp;x:</source>
        <translation>YUV-Matri&amp;x:</translation>
    </message>
    <message>
        <source>YUV &amp;range:</source>
        <translation>YUV-&amp;Wertebereich:</translation>
    </message>
</context>
<context>
    <name>lw::RecentFilesMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
</context>
<context>
    <name>lw::Recovery</name>
    <message>
        <source>it was running when the window ended.</source>
        <translation>er lief, als das Fenster endete.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>&amp;Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Lampwork ended with unsaved work in %1.</source>
        <translation>Lampwork endete mit ungespeicherter Arbeit in %1.</translation>
    </message>
</context>
<context>
    <name>lw::RectangleBar</name>
    <message>
        <source>Adjust on the picture</source>
        <translation>Im Bild einstellen</translation>
    </message>
    <message>
        <source>Shows all that this step works on, with the rectangle&apos;s handles.</source>
        <translation>Zeigt alles, worauf dieser Schritt arbeitet, mit den Griffen des Rechtecks.</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>As the picture</source>
        <translation>Wie das Bild</translation>
    </message>
</context>
<context>
    <name>lw::ReferenceBar</name>
    <message>
        <source>Within tolerance</source>
        <translation>In Toleranz</translation>
    </message>
    <message>
        <source>Past tolerance</source>
        <translation>Über Toleranz</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Kein Vergleich</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The largest difference that passes, in code values. One of a float image is 1/65535.</source>
        <translation>Die größte zulässige Abweichung in Codewerten. Bei einem Gleitkommabild ist einer 1/65535.</translation>
    </message>
    <message>
        <source>Pinned result</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>Identisch</translation>
    </message>
    <message>
        <source>Comparing...</source>
        <translation>Vergleiche...</translation>
    </message>
</context>
<context>
    <name>lw::ReferenceLink</name>
    <message>
        <source>There is no result. The log says why.</source>
        <translation>Es gibt kein Ergebnis. Das Protokoll sagt, warum.</translation>
    </message>
    <message>
        <source>Pause to compare the frame in view.</source>
        <translation>Halten Sie an, um das gezeigte Einzelbild zu vergleichen.</translation>
    </message>
    <message>
        <source>The figures return when the result is in view.</source>
        <translation>Die Zahlen kehren zurück, sobald das Ergebnis zu sehen ist.</translation>
    </message>
    <message>
        <source>Largest %1</source>
        <translation>Maximum %1</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>PSNR %1</source>
        <translation>PSNR %1</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>Abweichende Pixel: %1</translation>
    </message>
    <message>
        <source>NaN or infinity: %1</source>
        <translation>NaN oder unendlich: %1</translation>
    </message>
    <message>
        <source>NaN in both: %1</source>
        <translation>NaN in beiden: %1</translation>
    </message>
</context>
<context>
    <name>lw::SaveFilterDialog</name>
    <message>
        <source>Save as Filter</source>
        <translation>Als Filter speichern</translation>
    </message>
    <message>
        <source>What it does, for the gallery</source>
        <translation>Was er tut, für die Galerie</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>&amp;Tick what stays adjustable. Its present value becomes the default.</source>
        <translation>&amp;Haken Sie an, was einstellbar bleibt. Der jetzige Wert wird zum Standard.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Beschreibung:</translation>
    </message>
    <message>
        <source>to be given each time</source>
        <translation>jedes Mal anzugeben</translation>
    </message>
    <message>
        <source>Your library has these files already:</source>
        <translation>Ihre Bibliothek enthält diese Dateien bereits:</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>lw::SaveOptionsForm</name>
    <message>
        <source>Without GPS position and serial numbers</source>
        <translation>Ohne GPS-Position und Seriennummern</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>0 (none)</source>
        <translation>0 (keine)</translation>
    </message>
    <message>
        <source>1 (quickest)</source>
        <translation>1 (am schnellsten)</translation>
    </message>
    <message>
        <source>9 (smallest)</source>
        <translation>9 (am kleinsten)</translation>
    </message>
    <message>
        <source>Shows through transparent pixels in a format without alpha.</source>
        <translation>Scheint in einem Format ohne Alpha durch transparente Pixel hindurch.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>&amp;Metadata:</source>
        <translation>&amp;Metadaten:</translation>
    </message>
    <message>
        <source>&amp;Quality:</source>
        <translation>&amp;Qualität:</translation>
    </message>
    <message>
        <source>Com&amp;pression:</source>
        <translation>Kom&amp;pression:</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>&amp;Hintergrund:</translation>
    </message>
    <message>
        <source>Standard, and lossless for WebP</source>
        <translation>Standard, bei WebP verlustfrei</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>Verlustfrei</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>EXIF, XMP and IPTC</source>
        <translation>EXIF, XMP und IPTC</translation>
    </message>
    <message>
        <source>All in originals; elsewhere no GPS position or serial numbers</source>
        <translation>In Originalen alle; sonst ohne GPS-Position und Seriennummern</translation>
    </message>
</context>
<context>
    <name>lw::SceneLink</name>
    <message>
        <source>Up to step %1 of %2</source>
        <translation>Bis Schritt %1 von %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; after step %2</source>
        <translation>„%1“ nach Schritt %2</translation>
    </message>
    <message>
        <source>The mask of step %1</source>
        <translation>Die Maske von Schritt %1</translation>
    </message>
    <message>
        <source>Before step %1</source>
        <translation>Vor Schritt %1</translation>
    </message>
    <message>
        <source>No difference is shown: the sizes differ</source>
        <translation>Keine Differenz: Die Größen sind verschieden</translation>
    </message>
    <message>
        <source>Now minus the reference</source>
        <translation>Jetzt minus Referenz</translation>
    </message>
</context>
<context>
    <name>lw::ScopeChart</name>
    <message>
        <source>Counting...</source>
        <translation>Wird gezählt...</translation>
    </message>
</context>
<context>
    <name>lw::ScopeLink</name>
    <message>
        <source>Drag a line to see its values.</source>
        <translation>Ziehen Sie eine Linie, um ihre Werte zu sehen.</translation>
    </message>
</context>
<context>
    <name>lw::ScopePanel</name>
    <message>
        <source>Scope</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Log</source>
        <comment>logarithmic</comment>
        <translation>Log</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
</context>
<context>
    <name>lw::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The language and the timeout take effect at the next start. Options on the command line come before these settings.</source>
        <translation>Sprache und Zeitlimit gelten ab dem nächsten Start. Optionen auf der Befehlszeile haben Vorrang vor diesen Einstellungen.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>theme</comment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>theme</comment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Farbschema:</translation>
    </message>
    <message>
        <source>Editor &amp;font size:</source>
        <translation>Schrift&amp;größe im Editor:</translation>
    </message>
    <message>
        <source>Running kernels</source>
        <translation>Kernel ausführen</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Stops a picture that takes longer, compiling included</source>
        <translation>Hält ein Bild an, das samt Kompilieren länger braucht</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>An image that needs more runs in tiles</source>
        <translation>Ein Bild, das mehr braucht, läuft in Kacheln</translation>
    </message>
    <message>
        <source>Default &amp;device:</source>
        <translation>Stan&amp;dardgerät:</translation>
    </message>
    <message>
        <source>T&amp;imeout:</source>
        <translation>&amp;Zeitlimit:</translation>
    </message>
    <message>
        <source>Device &amp;memory:</source>
        <translation>Gerätes&amp;peicher:</translation>
    </message>
    <message>
        <source>Cache of compiled kernels</source>
        <translation>Cache der kompilierten Kernel</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Cannot remove the files in &apos;%1&apos;.</source>
        <translation>Die Dateien in „%1“ können nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>The best device</source>
        <translation>Das beste Gerät</translation>
    </message>
    <message>
        <source>The best %1 device</source>
        <translation>Das beste %1-Gerät</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 (not available)</source>
        <translation>%1 (nicht verfügbar)</translation>
    </message>
    <message numerus="yes">
        <source>%n program(s), %1 of at most %2</source>
        <translation>
            <numerusform>%n Programm, %1 von höchstens %2</numerusform>
            <numerusform>%n Programme, %1 von höchstens %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::StackLink</name>
    <message>
        <source>from @%1</source>
        <translation>von @%1</translation>
    </message>
    <message>
        <source>mask %1</source>
        <translation>Maske %1</translation>
    </message>
    <message>
        <source>opacity %1%</source>
        <translation>Deckkraft %1 %</translation>
    </message>
    <message>
        <source>Original image</source>
        <translation>Originalbild</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>gezeichnet</translation>
    </message>
    <message>
        <source>animated</source>
        <translation>animiert</translation>
    </message>
</context>
<context>
    <name>lw::StackPanel</name>
    <message>
        <source>&amp;Add Step...</source>
        <translation>Schritt &amp;hinzufügen...</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>D&amp;uplicate Step</source>
        <translation>Schritt &amp;duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Remove Step</source>
        <translation>Schritt &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move Step U&amp;p</source>
        <translation>Schritt nach &amp;oben</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Move Step Do&amp;wn</source>
        <translation>Schritt nach &amp;unten</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>&amp;View up to the Selected Step</source>
        <translation>Bis zum gewählten Schritt an&amp;zeigen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Steps of the stack</source>
        <translation>Schritte des Stapels</translation>
    </message>
    <message>
        <source>Stack tools</source>
        <translation>Stapel-Werkzeuge</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>lw::TableLink</name>
    <message>
        <source>This step has no outputs and lists no rows. Label Objects and Harris Corners do.</source>
        <translation>Dieser Schritt hat keine Ausgaben und listet keine Zeilen. „Objekte markieren“ und „Harris-Ecken“ tun das.</translation>
    </message>
    <message>
        <source>Switch the step on first.</source>
        <translation>Schalten Sie den Schritt zuerst ein.</translation>
    </message>
</context>
<context>
    <name>lw::TablePanel</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>These are the first %L1 rows. Save CSV writes them all.</source>
        <translation>Dies sind die ersten %L1 Zeilen. „CSV speichern“ schreibt alle.</translation>
    </message>
</context>
<context>
    <name>lw::TableRow</name>
    <message>
        <source>Choose a file for %1</source>
        <translation>Datei für %1 wählen</translation>
    </message>
    <message>
        <source>A row on each line</source>
        <translation>Eine Tabellenzeile je Textzeile</translation>
    </message>
    <message>
        <source>No .cube file chosen</source>
        <translation>Keine .cube-Datei gewählt</translation>
    </message>
    <message>
        <source>The filter&apos;s own table</source>
        <translation>Die eigene Tabelle des Filters</translation>
    </message>
    <message>
        <source>Choose a File for %1</source>
        <translation>Datei für „%1“ wählen</translation>
    </message>
    <message>
        <source>Colour tables (*.cube *.CUBE)</source>
        <translation>Farbtabellen (*.cube *.CUBE)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Type or paste the numbers</source>
        <translation>Die Zahlen eingeben oder einfügen</translation>
    </message>
</context>
<context>
    <name>lw::TextRow</name>
    <message numerus="yes">
        <source>%n value(s), with commas between</source>
        <translation>
            <numerusform>%n Wert</numerusform>
            <numerusform>%n Werte, durch Kommas getrennt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lw::ThumbnailMaker</name>
    <message>
        <source>Needs a second image</source>
        <translation>Braucht zweites Bild</translation>
    </message>
    <message>
        <source>Needs a table</source>
        <translation>Braucht Tabelle</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Needs CUDA</source>
        <translation>Braucht CUDA</translation>
    </message>
    <message>
        <source>Needs other frames</source>
        <translation>Braucht andere Einzelbilder</translation>
    </message>
</context>
<context>
    <name>lw::TimeBar</name>
    <message>
        <source>Frame</source>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <source>Drag the dot to choose a frame, and the corners below it to set the loop.</source>
        <translation>Ziehen Sie den Punkt, um ein Einzelbild zu wählen, und die Ecken darunter, um die Schleife zu setzen.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
</context>
<context>
    <name>lw::TimeLink</name>
    <message>
        <source>%1 of 0–%2</source>
        <translation>%1 von 0–%2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>lw::TimelinePanel</name>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Save Trace...</source>
        <translation>Trace speichern...</translation>
    </message>
    <message>
        <source>Measure sends the image through the filters as a stream of frames, or in tiles if it is large, once for each schedule.</source>
        <translation>„Messen“ schickt das Bild als Folge von Frames durch die Filter, ein großes in Kacheln, und zwar einmal je Ablauf.</translation>
    </message>
    <message>
        <source>In Chrome&apos;s trace format, for Perfetto</source>
        <translation>Im Trace-Format von Chrome, für Perfetto</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Measuring...</source>
        <translation>Messung läuft...</translation>
    </message>
    <message>
        <source>The measurement was interrupted.</source>
        <translation>Die Messung wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriell</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Out of order</source>
        <translation>Out-of-order</translation>
    </message>
    <message>
        <source>One queue, in which nothing overlaps</source>
        <translation>Eine Queue, in der sich nichts überlappt</translation>
    </message>
    <message>
        <source>A queue or stream for each lane; the default</source>
        <translation>Eine Queue oder ein Stream je Spur; die Voreinstellung</translation>
    </message>
    <message>
        <source>One out-of-order OpenCL queue, ordered by events</source>
        <translation>Eine Out-of-order-Queue von OpenCL, durch Events geordnet</translation>
    </message>
    <message>
        <source>%1: %2 ms</source>
        <translation>%1: %2 ms</translation>
    </message>
    <message>
        <source>Uploads limit the run.</source>
        <translation>Die Uploads sind der Engpass.</translation>
    </message>
    <message>
        <source>Kernels limit the run.</source>
        <translation>Die Kernel sind der Engpass.</translation>
    </message>
    <message>
        <source>Downloads limit the run.</source>
        <translation>Die Downloads sind der Engpass.</translation>
    </message>
    <message>
        <source>%1% of the transfers&apos; time is hidden.</source>
        <translation>%1 % der Transferzeit sind verdeckt.</translation>
    </message>
    <message>
        <source>The host limits the run: the device mostly waits for work.</source>
        <translation>Der Host ist der Engpass: Das Gerät wartet meist auf Arbeit.</translation>
    </message>
    <message>
        <source>%1 GB/s, of the %2 that the bus allows.</source>
        <translation>%1 GB/s von den %2, die der Bus erlaubt.</translation>
    </message>
    <message>
        <source>The results differ, so a kernel has a race or reads memory that it never wrote.</source>
        <translation>Die Ergebnisse weichen ab. Ein Kernel hat also ein Data Race oder liest Speicher, den er nie geschrieben hat.</translation>
    </message>
    <message>
        <source>Save Trace</source>
        <translation>Trace speichern</translation>
    </message>
    <message>
        <source>Traces (*.json)</source>
        <translation>Traces (*.json)</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: %2.</source>
        <translation>„%1“ kann nicht geschrieben werden: %2.</translation>
    </message>
</context>
<context>
    <name>lw::TuneDialog</name>
    <message>
        <source>&amp;Tune Again</source>
        <translation>Erneut &amp;tunen</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Vergessen</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>%1 on %2 through %3, with its present values and this image of %4 × %5 pixels.</source>
        <translation>%1 auf %2 über %3, mit den aktuellen Werten und diesem Bild von %4 × %5 Pixeln.</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Remembered for this device: %1.</source>
        <translation>Für dieses Gerät gemerkt: %1.</translation>
    </message>
    <message>
        <source>Each candidate is compiled, timed, and checked against the picture.</source>
        <translation>Jeder Kandidat wird kompiliert, gemessen und am Bild geprüft.</translation>
    </message>
    <message>
        <source>Forgotten. The kernel runs as written.</source>
        <translation>Vergessen. Der Kernel läuft wie geschrieben.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Its state from the frame before is all zeros here.</source>
        <translation>Sein Zustand aus dem vorigen Einzelbild besteht hier nur aus Nullen.</translation>
    </message>
</context>
<context>
    <name>lw::VectorscopeChart</name>
    <message>
        <source>Vectorscope</source>
        <translation>Vektorskop</translation>
    </message>
</context>
<context>
    <name>lw::Viewport</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>OpenGL refused a second context, which the picture needs.</source>
        <translation>OpenGL hat einen zweiten Kontext verweigert, den das Bild braucht.</translation>
    </message>
    <message>
        <source>Following the mouse. A or Esc stops.</source>
        <translation>Folgt der Maus. A oder Esc beendet das.</translation>
    </message>
    <message>
        <source>Working on the first picture...</source>
        <translation>Das erste Bild wird berechnet...</translation>
    </message>
    <message>
        <source>Stale picture. The log says why.</source>
        <translation>Veraltetes Bild. Das Protokoll nennt den Grund.</translation>
    </message>
    <message>
        <source>Click to inspect. Shift and drag moves the point.</source>
        <translation>Klicken zum Untersuchen. Ziehen mit Umschalt bewegt den Punkt.</translation>
    </message>
    <message>
        <source>Black is equal, and yellow differs most</source>
        <translation>Schwarz ist gleich, Gelb weicht am stärksten ab</translation>
    </message>
</context>
<context>
    <name>lw::WatchView</name>
    <message>
        <source>Line to watch</source>
        <translation>Zu beobachtende Zeile</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Values of the expression</source>
        <translation>Werte des Ausdrucks</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>Work-Item</translation>
    </message>
    <message>
        <source>Expression to watch</source>
        <translation>Zu beobachtender Ausdruck</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>File to watch</source>
        <translation>Zu beobachtende Datei</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Enter an expression and its line, or select one in the editor and press Ctrl+I.</source>
        <translation>Geben Sie einen Ausdruck und seine Zeile ein, oder markieren Sie einen im Editor und drücken Sie Strg+I.</translation>
    </message>
    <message>
        <source>Stopped. Press Enter in the expression to try again.</source>
        <translation>Angehalten. Die Eingabetaste im Ausdruck versucht es erneut.</translation>
    </message>
    <message>
        <source>Value after line %1</source>
        <translation>Wert nach Zeile %1</translation>
    </message>
    <message>
        <source>Value before &apos;%1&apos;</source>
        <translation>Wert vor „%1“</translation>
    </message>
    <message>
        <source>This pixel does not reach line %1.</source>
        <translation>Dieses Pixel erreicht Zeile %1 nicht.</translation>
    </message>
    <message>
        <source>Listed: %1 of %2.</source>
        <translation>Aufgelistet: %1 von %2.</translation>
    </message>
</context>
<context>
    <name>lw::WaveformChart</name>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.meadow.Meadow</id>
  <name>Meadow</name>
  <summary>See why every cell changed, and what a program got wrong</summary>
  <summary xml:lang="es">Mira por qué cambió cada celda y en qué falló un programa</summary>
  <summary xml:lang="zh_CN">查看每个单元格变化的原因，以及程序错在哪里</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Meadow is a workbench for teaching two programming assignments: foxes, rabbits and grass, and
      HugLife. A teacher builds a cycle cell by cell on the projector, and grades a whole class from
      one zip. A student gives it their program's output, and learns which rule they got wrong.
    </p>
  </description>
  <launchable type="desktop-id">org.meadow.Meadow.desktop</launchable>
  <provides>
    <binary>meadow</binary>
    <mediatype>application/x-meadow-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-05"/>
  </releases>
</component>

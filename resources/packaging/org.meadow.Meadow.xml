<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-meadow-lesson">
    <comment>Meadow lesson</comment>
    <comment xml:lang="es">Lección de Meadow</comment>
    <comment xml:lang="zh_CN">Meadow 课程</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.meadow.Meadow"/>
    <glob pattern="*.meadow"/>
  </mime-type>
  <!-- Other programs use these two endings as well, and have the better claim. -->
  <mime-type type="text/x-huglife-world">
    <comment>HugLife world</comment>
    <comment xml:lang="es">Mundo de HugLife</comment>
    <comment xml:lang="zh_CN">HugLife 世界</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.world" weight="40"/>
  </mime-type>
  <mime-type type="text/x-huglife-trace">
    <comment>HugLife trace</comment>
    <comment xml:lang="es">Traza de HugLife</comment>
    <comment xml:lang="zh_CN">HugLife 跟踪记录</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.trace" weight="40"/>
  </mime-type>
</mime-info>

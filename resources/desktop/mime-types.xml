<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lampwork-project">
    <comment>Lampwork project</comment>
    <comment xml:lang="de">Lampwork-Projekt</comment>
    <comment xml:lang="zh_CN">Lampwork 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="lampwork"/>
    <glob pattern="*.lampwork"/>
  </mime-type>
  <mime-type type="application/x-lampwork-recipe">
    <comment>Lampwork recipe</comment>
    <comment xml:lang="de">Lampwork-Rezept</comment>
    <comment xml:lang="zh_CN">Lampwork 配方</comment>
    <sub-class-of type="application/json"/>
    <icon name="lampwork"/>
    <glob pattern="*.lwrecipe"/>
  </mime-type>
</mime-info>

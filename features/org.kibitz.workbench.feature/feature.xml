<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.kibitz.workbench.feature" label="Kibitz Workbench" version="0.1.0.qualifier" provider-name="Kibitz">
  <description>The games, the solver and the parts that the standalone workbench and an IDE share.</description>
  <plugin id="org.kibitz.notation" version="0.0.0"/>
  <plugin id="org.kibitz.draughts.rules" version="0.0.0"/>
  <plugin id="org.kibitz.draughts" version="0.0.0"/>
  <plugin id="org.kibitz.bridge.rules" version="0.0.0"/>
  <plugin id="org.kibitz.bridge.solver" version="0.0.0"/>
  <plugin id="org.kibitz.bridge" version="0.0.0"/>
  <plugin id="org.kibitz.presentation" version="0.0.0"/>
  <plugin id="org.kibitz.search" version="0.0.0"/>
  <plugin id="org.kibitz.workspace" version="0.0.0"/>
  <plugin id="org.kibitz.ui" version="0.0.0"/>
  <plugin id="org.kibitz.ui.draughts" version="0.0.0"/>
  <!-- Libraries that a stock IDE lacks, so that the update site carries them. -->
  <plugin id="org.kibitz.ui.search" version="0.0.0"/>
  <plugin id="org.apache.lucene.core" version="0.0.0"/>
  <plugin id="org.jline" version="0.0.0"/>
  <plugin id="org.kibitz.thirdparty.directories" version="0.0.0"/>
  <plugin id="org.kibitz.thirdparty.jtoml-all" version="0.0.0"/>
  <plugin id="org.kibitz.thirdparty.juniversalchardet" version="0.0.0"/>
  <plugin id="org.kibitz.ui.bridge" version="0.0.0"/>
</feature>

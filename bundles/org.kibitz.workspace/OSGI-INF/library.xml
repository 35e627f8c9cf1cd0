<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="org.kibitz.workspace.library" init="2" deactivate="close">
  <implementation class="org.kibitz.workspace.Library"/>
  <service><provide interface="org.kibitz.workspace.Library"/></service>
  <reference name="workspace" interface="org.eclipse.core.resources.IWorkspace" parameter="0"/>
  <reference name="kinds" interface="org.kibitz.notation.GameKind" cardinality="0..n" policy-option="greedy" parameter="1"/>
</scr:component>

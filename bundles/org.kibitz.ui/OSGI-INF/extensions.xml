<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="org.kibitz.ui.extensions" init="2">
  <implementation class="org.kibitz.ui.Extensions"/>
  <service><provide interface="org.kibitz.ui.Extensions"/></service>
  <reference name="verbs" interface="org.kibitz.ui.Verb$Provider" cardinality="0..n" policy-option="greedy" parameter="0"/>
  <reference name="boards" interface="org.kibitz.ui.BoardUi" cardinality="0..n" policy-option="greedy" parameter="1"/>
</scr:component>

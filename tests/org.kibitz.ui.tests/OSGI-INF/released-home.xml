<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="org.kibitz.ui.tests.releasedHome" immediate="true">
  <implementation class="org.kibitz.ui.tests.ReleasedHome"/>
</scr:component>

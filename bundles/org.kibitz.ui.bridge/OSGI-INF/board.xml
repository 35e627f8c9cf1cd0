<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="org.kibitz.ui.bridge.board">
  <implementation class="org.kibitz.ui.bridge.BridgeBoardUi"/>
  <service><provide interface="org.kibitz.ui.BoardUi"/></service>
</scr:component>

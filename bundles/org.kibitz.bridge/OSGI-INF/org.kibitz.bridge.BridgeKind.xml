<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.1.0" name="org.kibitz.bridge.BridgeKind">
  <implementation class="org.kibitz.bridge.BridgeKind"/>
  <service>
    <provide interface="org.kibitz.notation.GameKind"/>
  </service>
</scr:component>

<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="org.kibitz.draughts.DraughtsKind">
  <implementation class="org.kibitz.draughts.DraughtsKind"/>
  <service>
    <provide interface="org.kibitz.notation.GameKind"/>
  </service>
</scr:component>

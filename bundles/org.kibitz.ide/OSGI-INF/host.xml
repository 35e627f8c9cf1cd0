<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="org.kibitz.ide.host">
  <implementation class="org.kibitz.ide.HostFunction"/>
  <service><provide interface="org.eclipse.e4.core.contexts.IContextFunction"/></service>
  <property name="service.context.key" value="org.kibitz.ui.Host"/>
</scr:component>

<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Kibitz" application="org.eclipse.e4.ui.workbench.swt.E4Application">
      <property name="appName" value="Kibitz"/>
      <property name="applicationXMI" value="org.kibitz.app/Application.e4xmi"/>
      <property name="lifeCycleURI" value="bundleclass://org.kibitz.app/org.kibitz.app.LifeCycle"/>
      <property name="cssTheme" value="org.kibitz.theme.light"/>
    </product>
  </extension>
  <!-- The platform turns native widgets dark for a theme whose id contains "dark". -->
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <theme id="org.kibitz.theme.light" label="Light" basestylesheeturi="css/light.css"/>
    <theme id="org.kibitz.theme.dark" label="Dark" basestylesheeturi="css/dark.css"/>
  </extension>
</plugin>

<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Kibitz" application="org.eclipse.e4.ui.workbench.swt.E4Application">
      <property name="appName" value="Kibitz"/>
      <property name="applicationXMI" value="org.kibitz.app/Application.e4xmi"/>
      <property name="lifeCycleURI" value="bundleclass://org.kibitz.app/org.kibitz.app.LifeCycle"/>
    </product>
  </extension>
</plugin>

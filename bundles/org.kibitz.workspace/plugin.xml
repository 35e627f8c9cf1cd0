<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="collection" name="Kibitz collection" point="org.eclipse.core.resources.natures">
    <runtime><run class="org.kibitz.workspace.CollectionNature"/></runtime>
  </extension>
</plugin>

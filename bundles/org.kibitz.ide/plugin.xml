<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.kibitz.perspective" name="Kibitz" class="org.kibitz.ide.Perspective" icon="platform:/plugin/org.kibitz.ui/icons/games.svg"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.kibitz.board" relative="org.eclipse.ui.editorss" relationship="top" ratio="0.62" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="org.kibitz" name="Kibitz"/>
    <e4view id="org.kibitz.navigator" name="Collections" category="org.kibitz" class="org.kibitz.ui.parts.NavigatorPart" icon="platform:/plugin/org.kibitz.ui/icons/folder.svg"/>
    <e4view id="org.kibitz.board" name="Board" category="org.kibitz" class="org.kibitz.ui.parts.BoardPart" icon="platform:/plugin/org.kibitz.ui/icons/games.svg"/>
    <e4view id="org.kibitz.find" name="Find Games" category="org.kibitz" class="org.kibitz.ui.search.FindPart" icon="platform:/plugin/org.kibitz.ui/icons/find.svg"/>
    <e4view id="org.kibitz.problems" name="Game Problems" category="org.kibitz" class="org.kibitz.ui.parts.ProblemsPart" icon="platform:/plugin/org.kibitz.ui/icons/problems.svg"/>
  </extension>
  <!-- A further kind of game gets the editor by adding a file-association to this content type. -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.kibitz.games" name="Bridge deals and draughts games" base-type="org.eclipse.core.runtime.text" file-extensions="pbn,lin,pdn" priority="high"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.kibitz.games" name="Kibitz Games" class="org.kibitz.ide.GamesEditor" default="true" icon="platform:/plugin/org.kibitz.ui/icons/games.svg">
      <contentTypeBinding contentTypeId="org.kibitz.games"/>
    </editor>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.kibitz.menu" label="Kibitz" mnemonic="K">
        <dynamic id="org.kibitz.menu.verbs" class="org.kibitz.ide.VerbsMenu"/>
        <visibleWhen>
          <or>
            <with variable="activeWorkbenchWindow.activePerspective"><equals value="org.kibitz.perspective"/></with>
            <with variable="activeEditorId"><equals value="org.kibitz.games"/></with>
          </or>
        </visibleWhen>
      </menu>
    </menuContribution>
  </extension>
</plugin>

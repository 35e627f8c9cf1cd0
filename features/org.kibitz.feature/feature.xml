<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.kibitz.feature" label="Kibitz" version="0.1.0.qualifier" provider-name="Kibitz">
  <description>Opens, replays, searches and solves bridge deals (PBN, LIN) and draughts games (PDN).</description>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Kibitz is made available under the Eclipse Public License 2.0. Its libraries carry their own licences.</license>
  <includes id="org.kibitz.workbench.feature" version="0.0.0"/>
  <plugin id="org.kibitz.ide" version="0.0.0"/>
</feature>

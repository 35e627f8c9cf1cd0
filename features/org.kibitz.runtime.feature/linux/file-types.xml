<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pbn">
    <comment>Bridge deals (PBN)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pbn"/>
  </mime-type>
  <mime-type type="application/x-lin">
    <comment>Bridge deals (LIN)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lin"/>
  </mime-type>
  <mime-type type="application/x-pdn">
    <comment>Draughts games (PDN)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pdn"/>
  </mime-type>
</mime-info>

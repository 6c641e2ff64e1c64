<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parcheesi">
    <comment>@NAME@ game</comment>
    <comment xml:lang="es">Partida de @NAME@</comment>
    <comment xml:lang="de">@NAME@-Spiel</comment>
    <comment xml:lang="fr">Partie de @NAME@</comment>
    <comment xml:lang="it">Partita di @NAME@</comment>
    <comment xml:lang="pt">Partida de @NAME@</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.parcheesi"/>
  </mime-type>
</mime-info>

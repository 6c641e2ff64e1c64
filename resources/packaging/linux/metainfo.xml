<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <!-- AppStream requires this. It covers this description alone, not the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>@NAME@</name>
  <summary>Race four pawns home, against friends or the computer</summary>
  <summary xml:lang="es">Lleva tus cuatro fichas a la meta, contra amigos o contra el ordenador</summary>
  <description>
    <p>
      The cross-and-circle race game for two to six players, people or computers, on an
      animated board. It plays Classic, Extreme, American and Spanish rules, Ludo, and your own
      house rules. It saves after every move and never uses the network.
    </p>
    <p xml:lang="es">
      El parchís para dos a seis jugadores, personas u ordenadores, en un tablero animado.
      Incluye las reglas clásicas, extremas, americanas y españolas, el ludo y las de tu casa.
      Guarda tras cada jugada y nunca usa la red.
    </p>
  </description>
  <url type="homepage">@HOMEPAGE@</url>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>parcheesi</binary>
    <binary>parcheesi-lab</binary>
    <mediatype>application/x-parcheesi</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>

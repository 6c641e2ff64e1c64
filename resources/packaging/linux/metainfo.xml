<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <!-- AppStream requires this. It covers this description alone, not the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>@NAME@</name>
  <summary>Race four pawns home, against friends or the computer</summary>
  <summary xml:lang="es">Lleva tus cuatro fichas a la meta, contra amigos o contra el ordenador</summary>
  <summary xml:lang="de">Bring vier Figuren ins Ziel, gegen Freunde oder den Computer</summary>
  <summary xml:lang="fr">Mène tes quatre pions à l’arrivée, contre des amis ou l’ordinateur</summary>
  <summary xml:lang="it">Porta quattro pedine al traguardo, contro gli amici o il computer</summary>
  <summary xml:lang="pt">Leve seus quatro peões à chegada, contra amigos ou contra o computador</summary>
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
    <p xml:lang="de">
      Das Würfel-Laufspiel für zwei bis sechs Spieler, Menschen oder Computer, auf einem
      animierten Brett. Mit klassischen, extremen, amerikanischen und spanischen Regeln, Ludo und
      deinen eigenen Hausregeln. Es speichert nach jedem Zug und geht nie ins Netz.
    </p>
    <p xml:lang="fr">
      Un jeu de course cousin des petits chevaux, pour deux à six joueurs, humains ou ordinateurs,
      sur un plateau animé. Il propose les règles classiques, extrêmes, américaines et espagnoles,
      le Ludo et tes règles maison. Il enregistre après chaque coup et n’utilise jamais le réseau.
    </p>
    <p xml:lang="it">
      La corsa con dadi e pedine da due a sei giocatori, persone o computer, su un tabellone
      animato. Ha le regole classiche, estreme, americane e spagnole, il Ludo e le tue regole di
      casa. Salva dopo ogni mossa e non usa mai la rete.
    </p>
    <p xml:lang="pt">
      O jogo de corrida da família do ludo, para dois a seis jogadores, pessoas ou computadores,
      num tabuleiro animado. Inclui as regras clássicas, extremas, americanas e espanholas, o Ludo
      e as regras da sua casa. Salva após cada jogada e nunca usa a rede.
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

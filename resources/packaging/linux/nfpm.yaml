# Paths are relative to the scratch folder of build.sh, which sets the variables.
name: parcheesi
version: "@VERSION@"
arch: ${ARCH}
section: misc
priority: optional
maintainer: ${PACKAGE_MAINTAINER}
homepage: ${PACKAGE_HOMEPAGE}
description: |-
  race board game for two to six players
  @NAME@ plays Classic, Extreme, American and Spanish rules, Ludo, and house
  rules of your own, between people and computers on an animated board.
  It saves after every move and never uses the network.
contents:
  - { src: tree/bin/*, dst: /usr/bin/ }
  - { src: tree/share/applications/*, dst: /usr/share/applications/ }
  - { src: tree/share/icons/hicolor, dst: /usr/share/icons/hicolor, type: tree }
  - { src: tree/share/man/man6/*, dst: /usr/share/man/man6/ }
  - { src: tree/share/metainfo/*, dst: /usr/share/metainfo/ }
  - { src: tree/share/mime/packages/*, dst: /usr/share/mime/packages/ }
  - { src: tree/share/doc/parcheesi, dst: /usr/share/doc/parcheesi, type: tree }
  - { src: changelog.gz, dst: /usr/share/doc/parcheesi/changelog.gz, packager: deb }
# For playing by ear.
recommends: [speech-dispatcher]
rpm:
  buildhost: localhost
  group: Amusements/Games

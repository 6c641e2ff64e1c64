; Installs for the current user alone, so it never asks for administrator rights.
; Paths are relative to the scratch folder of build.sh.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off

!include MUI2.nsh
!include LogicLib.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\@ID@"
!define FILE_TYPE "@ID@.Game"
!define CLASSES "Software\Classes"

!ifdef SIGN
  !uninstfinalize '${SIGN} "%1"' = 0
  !finalize '${SIGN} "%1"' = 0
!endif

Name "@NAME@"
OutFile "installer.exe"
BrandingText "@NAME@ @VERSION@"
InstallDir "$LOCALAPPDATA\Programs\@NAME@"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "@VERSION@.0"
VIAddVersionKey /LANG=0 "ProductName" "@NAME@"
VIAddVersionKey /LANG=0 "ProductVersion" "@VERSION@"
VIAddVersionKey /LANG=0 "FileVersion" "@VERSION@"
VIAddVersionKey /LANG=0 "FileDescription" "@NAME@ Setup"
VIAddVersionKey /LANG=0 "LegalCopyright" ""

!define MUI_ICON "icon.ico"
!define MUI_UNICON "icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\parcheesi.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Spanish"
!insertmacro MUI_LANGUAGE "German"
!insertmacro MUI_LANGUAGE "French"
!insertmacro MUI_LANGUAGE "Italian"
!insertmacro MUI_LANGUAGE "PortugueseBR"

LangString GameFile ${LANG_ENGLISH} "@NAME@ game"
LangString GameFile ${LANG_SPANISH} "Partida de @NAME@"
LangString GameFile ${LANG_GERMAN} "@NAME@-Spiel"
LangString GameFile ${LANG_FRENCH} "Partie de @NAME@"
LangString GameFile ${LANG_ITALIAN} "Partita di @NAME@"
LangString GameFile ${LANG_PORTUGUESEBR} "Partida de @NAME@"
LangString StillRunning ${LANG_ENGLISH} "@NAME@ is running. Close it and try again."
LangString StillRunning ${LANG_SPANISH} "@NAME@ está abierto. Ciérralo y vuelve a intentarlo."
LangString StillRunning ${LANG_GERMAN} "@NAME@ läuft noch. Schließe es und versuche es noch einmal."
LangString StillRunning ${LANG_FRENCH} "@NAME@ est ouvert. Ferme-le et réessaie."
LangString StillRunning ${LANG_ITALIAN} "@NAME@ è aperto. Chiudilo e riprova."
LangString StillRunning ${LANG_PORTUGUESEBR} "@NAME@ está aberto. Feche-o e tente de novo."

; A running program cannot be deleted. This stops before anything else has changed.
!macro DeleteGameOrStop
  ${Do}
    Delete "$INSTDIR\parcheesi.exe"
    ${IfNot} ${FileExists} "$INSTDIR\parcheesi.exe"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro DeleteGameOrStop
  SetOutPath "$INSTDIR"
  File "files\parcheesi.exe"
  File "files\parcheesi-lab.exe"
  File "files\THIRD-PARTY-NOTICES.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\@NAME@.lnk" "$INSTDIR\parcheesi.exe"

  WriteRegStr HKCU "${CLASSES}\.parcheesi" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(GameFile)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\parcheesi.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\parcheesi.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "@NAME@"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "@VERSION@"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\parcheesi.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

; Files go by name, never by folder: a player may keep games beside them.
Section "Uninstall"
  !insertmacro DeleteGameOrStop
  Delete "$INSTDIR\parcheesi-lab.exe"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\@NAME@.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.parcheesi" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.parcheesi"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd

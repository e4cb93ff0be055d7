; The Windows installer, for one user. build.py defines VERSION, FOLDER, WORK, INSTALLER and KILOBYTES.

; Debian's NSIS can make a 64-bit installer, which Wine runs without its 32-bit half. That for Windows cannot.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "Fearless Builder"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define EXTENSION ".fearless"
!define MIME_TYPE "application/x-fearless-builder"
!define FILE_TYPE "FearlessBuilder.Document"
!define EXTENSION_KEY "Software\Classes\${EXTENSION}"
!define TYPE_KEY "Software\Classes\${FILE_TYPE}"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\FearlessBuilder"

Name "${NAME}"
OutFile "${INSTALLER}"
BrandingText "${NAME} ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
; Not the app's home, which is $LOCALAPPDATA\fearless-builder. Nothing here touches that.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

!define MUI_ICON "${WORK}\app.ico"
!define MUI_UNICON "${WORK}\app.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}\side.bmp"
!define MUI_WELCOMEPAGE_TITLE "${NAME} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_SUBTEXT "$(Moment)"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Installed)"
!define MUI_FINISHPAGE_TEXT "$(HowToStart)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(StartNow)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH
!define MUI_PAGE_HEADER_SUBTEXT "$(OnlyTheApp)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_SUBTEXT "$(Moment)"
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language picks one, and the first serves all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French

!macro Text name english german french
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_GERMAN} "${german}"
  LangString ${name} ${LANG_FRENCH} "${french}"
!macroend
!insertmacro Text Welcome \
  "This installs ${NAME} for you alone, so it needs no administrator.$\n$\nIt replaces any version that is installed. Your library, settings and saved files stay as they are." \
  "${NAME} wird nur für dich installiert und braucht daher keine Administratorrechte.$\n$\nEine bereits installierte Version wird ersetzt. Deine Bibliothek, Einstellungen und gespeicherten Dateien bleiben, wie sie sind." \
  "${NAME} sera installé pour vous uniquement, sans droits d’administrateur.$\n$\nToute version déjà installée sera remplacée. Votre bibliothèque, vos réglages et vos fichiers restent tels quels."
!insertmacro Text Moment "This takes a moment." "Das dauert einen Moment." "Cela prend un instant."
!insertmacro Text Installed "${NAME} is installed" "${NAME} ist installiert" "${NAME} est installé"
!insertmacro Text HowToStart \
  "You will find it in the Start menu. A double click on a ${EXTENSION} file opens it too." \
  "Du findest die App im Startmenü. Auch ein Doppelklick auf eine ${EXTENSION}-Datei öffnet sie." \
  "Vous le trouverez dans le menu Démarrer. Un double-clic sur un fichier ${EXTENSION} l’ouvre aussi."
!insertmacro Text StartNow "&Start it now" "Jetzt &starten" "&Lancer maintenant"
!insertmacro Text OnlyTheApp "This removes only the app." "Nur die App wird entfernt." "Seule l’application sera supprimée."
!insertmacro Text WhatStays \
  "Your library, settings, autosaves and saved files stay where they are." \
  "Deine Bibliothek, Einstellungen, automatischen Sicherungen und gespeicherten Dateien bleiben, wo sie sind." \
  "Votre bibliothèque, vos réglages, vos sauvegardes automatiques et vos fichiers restent en place."
!insertmacro Text StillOpen \
  "${NAME} is still open. Save your work and close it, then try again.$\n$\nNothing has been changed so far." \
  "${NAME} ist noch geöffnet. Speichere deine Arbeit, schließe die App und versuche es dann noch einmal.$\n$\nBisher wurde nichts verändert." \
  "${NAME} est encore ouvert. Enregistrez votre travail, fermez-le, puis réessayez.$\n$\nRien n’a été modifié jusqu’ici."
!insertmacro Text TooOld \
  "${NAME} needs a 64-bit Windows 10 or newer." \
  "${NAME} braucht Windows 10 oder neuer mit 64 Bit." \
  "${NAME} nécessite Windows 10 ou plus récent, en 64 bits."
!insertmacro Text FileKind "${NAME} file" "${NAME}-Datei" "Fichier ${NAME}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

; A program that runs cannot be opened for writing. The player closes it: ending it from here could lose work.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    SetFileAttributes "${program}" NORMAL
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForTheApp folder
  !insertmacro WaitUntilClosed "${folder}\${NAME}.exe"
  !insertmacro WaitUntilClosed "${folder}\fearless-builder.exe"
!macroend

; Sets aside a file whose time is no longer the one that it was installed with.
!macro KeepIfChanged file time
  GetFileTime "${file}" $0 $1
  ${If} $0 <> ${time}
    StrCpy $0 1
    ${DoWhile} ${FileExists} "${file}.yours-$0"
      IntOp $0 $0 + 1
    ${Loop}
    Rename "${file}" "${file}.yours-$0"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitForTheApp $INSTDIR
  ; Only the earlier version's uninstaller knows which files are that version's. With _?= it is waited for.
  ReadRegStr $R0 HKCU "${APP_KEY}" InstallLocation
  ${If} $R0 != ""
    !insertmacro WaitForTheApp $R0
    ExecWait '"$R0\Uninstall.exe" /S _?=$R0'
    Delete "$R0\Uninstall.exe"
    RMDir $R0
  ${EndIf}

  ; The way out comes first, so that an installation that broke off can be removed too.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  WriteRegStr HKCU "${APP_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1

  File /r "${FOLDER}\*"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${TYPE_KEY}" "" "$(FileKind)"
  WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${TYPE_KEY}\shell\open" FriendlyAppName "${NAME}"
  WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${EXTENSION_KEY}" "Content Type" "${MIME_TYPE}"
  WriteRegStr HKCU "${EXTENSION_KEY}\OpenWithProgids" "${FILE_TYPE}" ""
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro WaitForTheApp $INSTDIR
  !include "${WORK}\remove.nsh"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\${NAME}.lnk"

  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${FILE_TYPE}" ; Another program may have taken it since.
    DeleteRegValue HKCU "${EXTENSION_KEY}" ""
    DeleteRegValue HKCU "${EXTENSION_KEY}" "Content Type"
  ${EndIf}
  DeleteRegValue HKCU "${EXTENSION_KEY}\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
  DeleteRegKey HKCU "${TYPE_KEY}"
  DeleteRegKey HKCU "${APP_KEY}"
  !insertmacro TellExplorer
SectionEnd

; The per-user installer. build-installer.sh defines VERSION, STAGE, REMOVALS, SIZE_KB and OUTPUT.
Target amd64-unicode
!include MUI2.nsh
!include LogicLib.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordhall"

Name Wordhall
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Wordhall ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Wordhall"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON wordhall.ico
!define MUI_UNICON wordhall.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\wordhall.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Spanish

LangString StillOpen ${LANG_ENGLISH} "Please close Wordhall first."
LangString StillOpen ${LANG_GERMAN} "Bitte zuerst Wordhall schließen."
LangString StillOpen ${LANG_FRENCH} "Veuillez d’abord fermer Wordhall."
LangString StillOpen ${LANG_SPANISH} "Cierra primero Wordhall."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Wordhall
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Wordhall installer"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) 2026 The Wordhall developers"

; A running program cannot be opened for writing, replaced or deleted.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDRETRY`
            Abort $(StillOpen)
        ${EndIf}
    ${Loop}
!macroend

!macro AddFileType suffix class title
    WriteRegStr HKCU "Software\Classes\${suffix}" "" "${class}"
    WriteRegStr HKCU "Software\Classes\${class}" "" "${title}"
    WriteRegStr HKCU "Software\Classes\${class}\DefaultIcon" "" "$INSTDIR\wordhall.exe,0"
    WriteRegStr HKCU "Software\Classes\${class}\shell\open\command" "" \
        '"$INSTDIR\wordhall.exe" "%1"'
!macroend

!macro RemoveFileType suffix class
    ReadRegStr $0 HKCU "Software\Classes\${suffix}" ""
    ${If} $0 == "${class}"
        DeleteRegKey HKCU "Software\Classes\${suffix}"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${class}"
!macroend

!macro RefreshFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed wordhall.exe
    !insertmacro WaitUntilClosed wordhall-cli.exe
    ; An earlier version may have files that this one lacks.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Wordhall.lnk" "$INSTDIR\wordhall.exe"

    !insertmacro AddFileType .wordhall Wordhall.Pack "Wordhall word pack"
    !insertmacro AddFileType .wordhall-results Wordhall.Results "Wordhall homework results"
    !insertmacro RefreshFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Wordhall
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\wordhall.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Wordhall developers"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${SIZE_KB}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Removes only what was installed, by name. Scores and settings live elsewhere and stay.
Section Uninstall
    !insertmacro WaitUntilClosed wordhall.exe
    !insertmacro WaitUntilClosed wordhall-cli.exe
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Wordhall.lnk"

    !insertmacro RemoveFileType .wordhall Wordhall.Pack
    !insertmacro RemoveFileType .wordhall-results Wordhall.Results
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro RefreshFileTypes
SectionEnd

; build-installer.sh defines VERSION, STAGE, REMOVALS, SIZE_KB and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
!include MUI2.nsh
!include LogicLib.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordhall"

Name Wordhall
OutFile "${OUTPUT}"
; Browse adds this path's last part to the chosen folder. ApplyScope sets the real default.
!define NO_GIVEN_FOLDER "$TEMP\not chosen\Wordhall"
InstallDir "${NO_GIVEN_FOLDER}"
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "Wordhall ${VERSION}"
; Otherwise a silent install passes over each file that it cannot write.
AllowSkipFiles off

Var HasBegunCopying
Var HasBegunRegistering

!define MUI_ICON wordhall.ico
!define MUI_UNICON wordhall.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\wordhall.exe"
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipIfScopeWasGiven
!insertmacro MUI_PAGE_WELCOME
Page custom ShowScopePage LeaveScopePage
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_PAGE_CUSTOMFUNCTION_SHOW ShowFinishPage
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include strings.nsh
!include scope.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Wordhall
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Wordhall installer"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) 2026 The Wordhall developers"

!macro Fail message
    MessageBox MB_ICONSTOP "${message}" /SD IDOK
    Abort "${message}"
!macroend

; A running program cannot be opened for writing, replaced or deleted.
!macro WaitUntilProgramClosed path
    ${DoWhile} ${FileExists} "${path}"
        ClearErrors
        FileOpen $0 "${path}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDRETRY`
            Abort $(StillOpen)
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilClosed folder
    ${If} ${folder} != ""
        !insertmacro WaitUntilProgramClosed "${folder}\wordhall.exe"
        !insertmacro WaitUntilProgramClosed "${folder}\wordhall-cli.exe"
    ${EndIf}
!macroend

!macro AddFileType suffix class title
    WriteRegStr SHCTX "Software\Classes\${suffix}" "" "${class}"
    WriteRegStr SHCTX "Software\Classes\${class}" "" "${title}"
    WriteRegStr SHCTX "Software\Classes\${class}\DefaultIcon" "" "$INSTDIR\wordhall.exe,0"
    WriteRegStr SHCTX "Software\Classes\${class}\shell\open\command" "" \
        '"$INSTDIR\wordhall.exe" "%1"'
!macroend

!macro RemoveFileType suffix class
    ReadRegStr $0 SHCTX "Software\Classes\${suffix}" ""
    ${If} $0 == "${class}"
        DeleteRegKey SHCTX "Software\Classes\${suffix}"
    ${EndIf}
    DeleteRegKey SHCTX "Software\Classes\${class}"
!macroend

!macro RefreshFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; Removes only what was installed, by name. Scores and settings live elsewhere and stay.
!macro RemoveFiles
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    ; The working folder cannot be removed.
    SetOutPath $TEMP
    RMDir $INSTDIR
!macroend

!macro Unregister
    Delete "$SMPROGRAMS\Wordhall.lnk"
    !insertmacro RemoveFileType .wordhall Wordhall.Pack
    !insertmacro RemoveFileType .wordhall-results Wordhall.Results
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
    !insertmacro RefreshFileTypes
!macroend

; Runs the uninstaller of the install that the hive lists, if its folder compares so to $INSTDIR.
!macro RemoveEarlier hive comparison
    ReadRegStr $1 ${hive} "${UNINSTALL_KEY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} $1 ${comparison} $INSTDIR
        ; _?= lets the installer wait, but keeps the uninstaller from deleting itself.
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}
!macroend

; Whatever can be foreseen fails here, before an earlier install is touched.
Function CheckFolders
    ClearErrors
    CreateDirectory $INSTDIR
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        !insertmacro Fail $(CannotWrite)
    ${EndIf}
    Delete $0
    !insertmacro WaitUntilClosed $INSTDIR
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
    !insertmacro WaitUntilClosed $1
    ReadRegStr $1 SHCTX "${UNINSTALL_KEY}" InstallLocation
    !insertmacro WaitUntilClosed $1
FunctionEnd

Function CopyFiles
    StrCpy $HasBegunCopying yes
    ClearErrors
    SetOutPath $INSTDIR
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ${If} ${Errors}
        !insertmacro Fail $(CannotWrite)
    ${EndIf}
FunctionEnd

Function Register
    StrCpy $HasBegunRegistering yes
    ClearErrors
    CreateShortcut "$SMPROGRAMS\Wordhall.lnk" "$INSTDIR\wordhall.exe"
    !insertmacro AddFileType .wordhall Wordhall.Pack $(PackType)
    !insertmacro AddFileType .wordhall-results Wordhall.Results $(ResultsType)
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayName Wordhall
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\wordhall.exe"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" Publisher "The Wordhall developers"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr SHCTX "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" EstimatedSize ${SIZE_KB}
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoRepair 1
    ${If} ${Errors}
        !insertmacro Fail $(CannotRegister)
    ${EndIf}
    !insertmacro RefreshFileTypes
FunctionEnd

Section
    AddSize ${SIZE_KB}
    Call CheckFolders
    ; An earlier version in this folder may have files that this one lacks.
    !insertmacro RemoveEarlier HKCU ==
    !insertmacro RemoveEarlier HKLM ==
    Call CopyFiles
    ; One in another folder stays until now. This user's own would hide one for all users.
    !insertmacro RemoveEarlier HKCU !=
    !insertmacro RemoveEarlier SHCTX !=
    Call Register
SectionEnd

Function .onInstFailed
    ${If} $HasBegunRegistering == yes
        !insertmacro Unregister
    ${EndIf}
    ${If} $HasBegunCopying == yes
        !insertmacro RemoveFiles
    ${EndIf}
    SetErrorLevel 2
FunctionEnd

; A game started by an elevated installer would play as the administrator.
Function ShowFinishPage
    ${If} $Scope == AllUsers
        ${NSD_Uncheck} $mui.FinishPage.Run
        ShowWindow $mui.FinishPage.Run ${SW_HIDE}
    ${EndIf}
FunctionEnd

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    !insertmacro RemoveFiles
    !insertmacro Unregister
SectionEnd

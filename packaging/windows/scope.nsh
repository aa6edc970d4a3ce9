; The choice between this user and all users. NSIS's MultiUser.nsh would ask every administrator
; for elevation at the start, even to install for themselves alone.
!include FileFunc.nsh
!include nsDialogs.nsh
!include WordFunc.nsh

!define ERROR_ELEVATION_REQUIRED 740

Var Scope ; CurrentUser or AllUsers
Var ScopeWasGiven
Var GivenFolder
Var EveryoneButton

!macro _HasSwitch _ switch true false
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 ${switch} $0
    IfErrors `${false}` `${true}`
!macroend
!define HasSwitch `"" HasSwitch`

; Goes on only in an administrator's process. Otherwise it hands over to one and quits, or if that
; is refused, runs `refused`. A silent run never prompts.
!macro RequireAdministrator program arguments refused
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != Admin
        ; Where elevation is switched off, "runas" starts the program just as it was.
        ${IfNot} ${Silent}
        ${AndIfNot} ${HasSwitch} /Elevated
            ClearErrors
            ExecShell runas "${program}" "/Elevated ${arguments}"
            ${IfNot} ${Errors}
                SetErrorLevel 0
                Quit
            ${EndIf}
        ${EndIf}
        MessageBox MB_ICONSTOP $(NeedsAdministrator) /SD IDOK
        ${refused}
    ${EndIf}
!macroend

!macro QuitUnelevated
    SetErrorLevel ${ERROR_ELEVATION_REQUIRED}
    Quit
!macroend

; Points the shell folders, SHCTX and $INSTDIR at $Scope.
Function ApplyScope
    ${If} $Scope == AllUsers
        SetShellVarContext all
        StrCpy $INSTDIR "$PROGRAMFILES64\Wordhall"
    ${Else}
        SetShellVarContext current
        StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Wordhall"
    ${EndIf}
    ReadRegStr $0 SHCTX "${UNINSTALL_KEY}" InstallLocation
    ${If} $GivenFolder != ""
        StrCpy $INSTDIR $GivenFolder
    ${ElseIf} $0 != ""
        StrCpy $INSTDIR $0
    ${EndIf}
FunctionEnd

Function ReadGivenFolder
    ${If} $INSTDIR != "${NO_GIVEN_FOLDER}"
        StrCpy $GivenFolder $INSTDIR
    ${EndIf}
    ; NSIS drops a /D= that it cannot use, from $CMDLINE too, and would install somewhere else.
    System::Call "kernel32::GetCommandLine() t .r0"
    ${WordReplaceS} $0 "/D=" "" "+" $1
    ${If} $GivenFolder == ""
    ${AndIf} $0 != $1
        MessageBox MB_ICONSTOP $(NoSuchFolder) /SD IDOK
        SetErrorLevel 2
        Quit
    ${EndIf}
FunctionEnd

; The command line decides, or else an install that is already there.
Function ReadScope
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
    ReadRegStr $2 HKLM "${UNINSTALL_KEY}" InstallLocation
    StrCpy $Scope CurrentUser
    ${If} ${HasSwitch} /AllUsers
        StrCpy $Scope AllUsers
        StrCpy $ScopeWasGiven yes
    ${ElseIf} ${HasSwitch} /CurrentUser
        StrCpy $ScopeWasGiven yes
    ${ElseIf} $1 == ""
    ${AndIf} $2 != ""
        StrCpy $Scope AllUsers
    ${EndIf}
    Call ApplyScope
FunctionEnd

Function .onInit
    Call ReadGivenFolder
    Call ReadScope
    ${If} $ScopeWasGiven == yes
    ${OrIf} ${Silent}
        ${If} $Scope == AllUsers
            !insertmacro RequireAdministrator $EXEPATH "/AllUsers /D=$INSTDIR" \
                "!insertmacro QuitUnelevated"
        ${EndIf}
    ${EndIf}
FunctionEnd

Function SkipIfScopeWasGiven
    ${If} $ScopeWasGiven == yes
        Abort
    ${EndIf}
FunctionEnd

Function ShowScopePage
    ${If} $ScopeWasGiven == yes
        Abort
    ${EndIf}
    !insertmacro MUI_HEADER_TEXT $(ScopeTitle) $(ScopeQuestion)
    nsDialogs::Create 1018
    Pop $0
    ${NSD_CreateFirstRadioButton} 0 10u 100% 12u $(OnlyMe)
    Pop $0
    ${NSD_CreateAdditionalRadioButton} 0 28u 100% 12u $(Everyone)
    Pop $EveryoneButton
    ${If} $Scope == AllUsers
        StrCpy $0 $EveryoneButton
    ${EndIf}
    ${NSD_Check} $0
    ${NSD_SetFocus} $0
    ${NSD_CreateLabel} 0 56u 100% 24u $(OwnScores)
    Pop $0
    nsDialogs::Show
FunctionEnd

Function LeaveScopePage
    ${NSD_GetState} $EveryoneButton $0
    StrCpy $Scope CurrentUser
    ${If} $0 == ${BST_CHECKED}
        StrCpy $Scope AllUsers
    ${EndIf}
    Call ApplyScope
    ${If} $Scope == AllUsers
        !insertmacro RequireAdministrator $EXEPATH "/AllUsers /D=$INSTDIR" Abort
    ${EndIf}
FunctionEnd

Function un.onInit
    ReadRegStr $0 HKLM "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        SetShellVarContext all
        !insertmacro RequireAdministrator "$INSTDIR\uninstall.exe" "" "!insertmacro QuitUnelevated"
    ${EndIf}
FunctionEnd

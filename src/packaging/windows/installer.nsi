; The installer. It is for one user, so it needs no administrator. `build` defines VERSION, FILES, REMOVALS, ICON and OUTPUT.
Target amd64-unicode
Name "mazebook"
OutFile "${OUTPUT}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\mazebook"
SetCompressor /SOLID lzma

!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\mazebook"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\mazebook.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS "studio"
!define MUI_FINISHPAGE_RUN_TEXT "Open the studio"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\mazebook.lnk" "$INSTDIR\mazebook.exe" "studio"
  WriteRegStr HKCU "${ENTRY}" DisplayName "mazebook"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\mazebook.exe"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Each file goes by name, so that books which the user saved in this folder stay.
Section Uninstall
  ClearErrors
  Delete "$INSTDIR\mazebook.exe"
  IfErrors 0 +3
    MessageBox MB_OK "mazebook is still running. Close its window, and uninstall it again." /SD IDOK
    Abort
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\mazebook.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd

; The Windows installer. native/windows.py defines VERSION, FOLDER, INSTALLER, REMOVALS and ICON.
; It installs for one user, so it needs no administrator, and it never touches saves.

Target amd64-unicode
Name "Cutaway"
OutFile "${INSTALLER}"
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "Cutaway ${VERSION}"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cutaway"
InstallDir "$LOCALAPPDATA\Programs\Cutaway"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Cutaway.exe"
!include "MUI2.nsh"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Cutaway"
VIAddVersionKey "FileDescription" "Cutaway installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" ""

Section
  ; An older version's levels and libraries must not linger beside the new ones.
  ReadRegStr $0 HKCU "${LISTING}" "InstallLocation"
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\Uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Cutaway.lnk" "$INSTDIR\Cutaway.exe"
  WriteRegStr HKCU "${LISTING}" "DisplayName" "Cutaway"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\Cutaway.exe"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !include "${REMOVALS}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Cutaway.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd

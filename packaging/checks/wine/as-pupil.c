// Usage: as-pupil.exe COMMAND_LINE. Runs it without the administrator's rights that Wine gives to
// every program, and returns its exit code.
#include <windows.h>

#include <sddl.h>

int main(int count, char** arguments)
{
    SID_AND_ATTRIBUTES administrators = {0};
    HANDLE own, lesser;
    STARTUPINFOA start = {sizeof start};
    PROCESS_INFORMATION child;
    DWORD code = 1;
    if (count == 2 && ConvertStringSidToSidA("S-1-5-32-544", &administrators.Sid) &&
        OpenProcessToken(GetCurrentProcess(), TOKEN_ALL_ACCESS, &own) &&
        CreateRestrictedToken(own, 0, 1, &administrators, 0, NULL, 0, NULL, &lesser) &&
        CreateProcessAsUserA(lesser, NULL, arguments[1], NULL, NULL, FALSE, 0, NULL, NULL, &start,
                             &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &code);
    }
    return (int)code;
}

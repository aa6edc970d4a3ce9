// A stand-in for UI Automation, since Wine's has no notifications. It writes those that a screen
// reader would be sent to C:\read.txt.
#include <windows.h>

#include <stdio.h>

HRESULT UiaRaiseNotificationEvent(void* provider, int kind, int processing, BSTR text, BSTR id)
{
    FILE* log = fopen("C:\\read.txt", "a");
    fprintf(log, "%ls\n", text);
    fclose(log);
    return S_OK;
}

BOOL UiaClientsAreListening(void)
{
    return TRUE;
}

// Qt stays silent unless these exist too.
#define IGNORED(name)                                                                              \
    LRESULT name(void)                                                                             \
    {                                                                                              \
        return 0;                                                                                  \
    }
IGNORED(UiaReturnRawElementProvider)
IGNORED(UiaHostProviderFromHwnd)
IGNORED(UiaRaiseAutomationPropertyChangedEvent)
IGNORED(UiaRaiseAutomationEvent)

// For rundll32: asks the front window for its contents, as a screen reader does when it starts.
void Attend(void)
{
    const int rootObject = -25;
    SendMessageW(GetForegroundWindow(), WM_GETOBJECT, 0, rootObject);
}

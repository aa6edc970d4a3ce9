// A stand-in for Windows' speech service, since Wine's has no voices. It offers one English voice,
// and writes what that is asked to say to C:\spoken.txt. Only what Wordhall calls is filled in.
#include <windows.h>

#include <sapi.h>
#include <stdio.h>

static HRESULT query(void* self, REFIID kind, void** object)
{
    *object = self;
    return S_OK;
}

static ULONG count(void* self)
{
    return 1;
}

// A COM object that lives for ever.
#define OBJECT(Interface, name, ...)                                                               \
    static Interface##Vtbl name##Methods = {(void*)query, (void*)count, (void*)count,              \
                                            __VA_ARGS__};                                          \
    static Interface name = {&name##Methods}

static HRESULT getStringValue(ISpDataKey* self, LPCWSTR name, LPWSTR* value)
{
    const wchar_t* text = wcscmp(name, L"Language") == 0 ? L"409;9" : L"Stand-in";
    *value = wcscpy(CoTaskMemAlloc((wcslen(text) + 1) * sizeof *text), text);
    return S_OK;
}

OBJECT(ISpDataKey, attributes, .GetStringValue = getStringValue);

static HRESULT openKey(ISpObjectToken* self, LPCWSTR name, ISpDataKey** key)
{
    *key = &attributes;
    return wcscmp(name, SPTOKENKEY_ATTRIBUTES) == 0 ? S_OK : E_FAIL;
}

OBJECT(ISpObjectToken, token, .OpenKey = openKey);

static int tokensLeft;

static HRESULT next(IEnumSpObjectTokens* self, ULONG wanted, ISpObjectToken** found, ULONG* fetched)
{
    *found = tokensLeft-- > 0 ? &token : NULL;
    return *found ? S_OK : S_FALSE;
}

OBJECT(IEnumSpObjectTokens, tokens, .Next = next);

static HRESULT setId(ISpObjectTokenCategory* self, LPCWSTR id, BOOL create)
{
    return wcscmp(id, SPCAT_VOICES) == 0 ? S_OK : E_FAIL;
}

static HRESULT enumTokens(ISpObjectTokenCategory* self, LPCWSTR required, LPCWSTR optional,
                          IEnumSpObjectTokens** found)
{
    tokensLeft = 1;
    *found = &tokens;
    return S_OK;
}

OBJECT(ISpObjectTokenCategory, category, .SetId = setId, .EnumTokens = enumTokens);

static ISpObjectToken* chosen;

static HRESULT setVoice(ISpVoice* self, ISpObjectToken* voice)
{
    chosen = voice;
    return S_OK;
}

static HRESULT setRate(ISpVoice* self, LONG rate)
{
    return S_OK;
}

static HRESULT speak(ISpVoice* self, LPCWSTR text, DWORD flags, ULONG* stream)
{
    if (text && chosen == &token) {
        FILE* log = fopen("C:\\spoken.txt", "a");
        fprintf(log, "%ls\n", text);
        fclose(log);
    }
    return S_OK;
}

OBJECT(ISpVoice, voice, .SetVoice = setVoice, .SetRate = setRate, .Speak = speak);

static HRESULT create(IClassFactory* self, IUnknown* outer, REFIID kind, void** object)
{
    *object = IsEqualIID(kind, &IID_ISpVoice) ? (void*)&voice : (void*)&category;
    return S_OK;
}

OBJECT(IClassFactory, factory, .CreateInstance = create);

HRESULT DllGetClassObject(REFCLSID kind, REFIID interfaceKind, void** object)
{
    *object = &factory;
    return S_OK;
}

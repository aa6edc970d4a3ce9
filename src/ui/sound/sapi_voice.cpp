#include "ui/sound/voice.h"

#ifdef Q_OS_WIN

#include <QLocale>

#include <cmath>
#include <iterator>
#include <map>

#include <qt_windows.h>
#include <sapi.h>
#include <wrl/client.h>

namespace wordhall {
namespace {

using Microsoft::WRL::ComPtr;

template <typename Interface>
ComPtr<Interface> makeComObject(REFCLSID kind)
{
    ComPtr<Interface> object;
    CoCreateInstance(kind, nullptr, CLSCTX_ALL, IID_PPV_ARGS(object.GetAddressOf()));
    return object;
}

QString attributeOf(ISpObjectToken& voice, const wchar_t* name)
{
    ComPtr<ISpDataKey> attributes;
    wchar_t* value = nullptr;
    if (FAILED(voice.OpenKey(L"Attributes", attributes.GetAddressOf())) ||
        FAILED(attributes->GetStringValue(name, &value)))
        return {};
    QString text = QString::fromWCharArray(value);
    CoTaskMemFree(value);
    return text;
}

/// A voice names its locales as hexadecimal ids: "409;9".
QLocale localeOf(ISpObjectToken& voice)
{
    const LCID id = attributeOf(voice, L"Language").section(u';', 0, 0).toUInt(nullptr, 16);
    wchar_t name[LOCALE_NAME_MAX_LENGTH] = {};
    if (id == 0 || LCIDToLocaleName(id, name, int(std::size(name)), 0) == 0)
        return QLocale::c();
    return QLocale(QString::fromWCharArray(name));
}

class SapiVoice : public Voice {
    Q_DISABLE_COPY_MOVE(SapiVoice)

public:
    SapiVoice() : m_hasCom(SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED)))
    {
        m_speech = makeComObject<ISpVoice>(CLSID_SpVoice);
        // The voices that Windows 10 and 11 install with a language are kept apart.
        addVoices(L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech_OneCore\\Voices");
        addVoices(L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices");
    }

    ~SapiVoice() override
    {
        m_voices.clear();
        m_speech.Reset();
        if (m_hasCom)
            CoUninitialize();
    }

    QStringList namesFor(const QString& language) override
    {
        QStringList names;
        for (const auto& [name, voice] : m_voices) {
            const QLocale locale = localeOf(*voice.Get());
            if (locale.name().section(u'_', 0, 0) != language)
                continue;
            const bool isLocal = locale.territory() == QLocale::system().territory();
            names.insert(isLocal ? 0 : names.size(), name);
        }
        return names;
    }

    void say(const QString& text, const QString& name, double rate) override
    {
        m_speech->SetVoice(m_voices.at(name).Get());
        m_speech->SetRate(std::lround(rate * 10));
        m_speech->Speak(text.toStdWString().c_str(),
                        SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML, nullptr);
    }

    void stop() override
    {
        if (m_speech.Get())
            m_speech->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr);
    }

private:
    void addVoices(const wchar_t* registryKey)
    {
        const auto category = makeComObject<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory);
        ComPtr<IEnumSpObjectTokens> voices;
        if (!m_speech.Get() || !category.Get() || FAILED(category->SetId(registryKey, FALSE)) ||
            FAILED(category->EnumTokens(nullptr, nullptr, voices.GetAddressOf())))
            return;
        ComPtr<ISpObjectToken> voice;
        while (voices->Next(1, voice.ReleaseAndGetAddressOf(), nullptr) == S_OK)
            m_voices.emplace(attributeOf(*voice.Get(), L"Name"), voice);
    }

    bool m_hasCom;
    ComPtr<ISpVoice> m_speech;
    std::map<QString, ComPtr<ISpObjectToken>> m_voices;
};

} // namespace

std::unique_ptr<Voice> makeSystemVoice()
{
    return std::make_unique<SapiVoice>();
}

} // namespace wordhall

#endif

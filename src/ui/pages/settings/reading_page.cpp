#include "ui/pages/settings/reading_page.h"

#include "storage/stores/game_settings.h"
#include "ui/pages/settings/reading_settings.h"
#include "ui/sound/sounds.h"
#include "ui/sound/speaker.h"
#include "ui_reading_page.h"
#include "words/languages.h"

#include <algorithm>

namespace wordhall {

ReadingPage::ReadingPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::ReadingPage>())
{
    m_form->setupUi(this);
    addHeader();
    Preferences& preferences = storage.preferences();
    QStringList languages = builtInLanguages();
    for (const WordPack& pack : storage.packs().packs())
        languages.append(pack.language);
    languages.removeAll(QString());
    languages.removeDuplicates();
    for (const QString& code : std::as_const(languages))
        m_form->languageBox->addItem(nativeLanguageName(code), code);
    m_form->languageBox->setCurrentIndex(m_form->languageBox->findData(wordLanguage(preferences)));
    m_form->speedBox->addItems(
        {tr("Very slow"), tr("Slow"), tr("Normal"), tr("Fast"), tr("Very fast")});
    m_form->speedBox->setCurrentIndex(std::clamp(preferences.get(preference::voiceSpeed), -2, 2) +
                                      2);
    m_form->soundsBox->setChecked(preferences.get(preference::sounds));
    m_form->sampleButton->setAccessibleName(tr("Hear the voice"));
    m_form->sampleButton->setToolTip(tr("Hear the voice"));

    m_form->readerTitle->setText(tr("Early reader: %1").arg(storage.players().current().label()));
    m_form->sample->setFaces(woodTiles(QStringLiteral("GARAGE")));
    bind(m_form->lowerCaseBox, player_setting::lowerCase);
    bind(m_form->typefaceBox, player_setting::beginnersTypeface);
    bind(m_form->spacingBox, player_setting::wideSpacing);
    bind(m_form->picturesBox, player_setting::pictureClues);
    bind(m_form->freeCluesBox, player_setting::freeClues);

    connect(m_form->settingsButton, &QPushButton::clicked, this,
            [this] { emit navigate({screen::settings}); });
    connect(&speaker(), &Speaker::voicesFound, this, &ReadingPage::showVoices);
    connect(m_form->languageBox, &QComboBox::activated, this, &ReadingPage::showVoices);
    connect(m_form->voiceBox, &QComboBox::activated, this, &ReadingPage::chooseVoice);
    connect(m_form->speedBox, &QComboBox::activated, this, [this, &preferences](int index) {
        preferences.set(preference::voiceSpeed, index - 2);
        m_form->sampleButton->click();
    });
    connect(m_form->soundsBox, &QCheckBox::toggled, this, [&preferences](bool isOn) {
        preferences.set(preference::sounds, isOn);
        playSound(Sound::Hit);
    });
}

ReadingPage::~ReadingPage() = default;

void ReadingPage::present()
{
    m_form->languageBox->setFocus();
    showVoices();
}

QString ReadingPage::language() const
{
    return m_form->languageBox->currentData().toString();
}

void ReadingPage::bind(QCheckBox* box, const PlayerSetting<bool>& setting)
{
    box->setChecked(storage().players().current().get(setting));
    connect(box, &QCheckBox::toggled, this, [this, setting](bool isOn) {
        storage().players().set(storage().players().current(), setting, isOn);
    });
}

void ReadingPage::showVoices()
{
    const std::optional<QStringList> found = speaker().voicesFor(language());
    const QStringList names = found.value_or(QStringList());
    m_form->voiceBox->clear();
    m_form->voiceBox->addItems(names);
    for (const QString& chosen : storage().preferences().get(preference::voices))
        m_form->voiceBox->setCurrentText(chosen);
    m_form->voiceBox->setEnabled(!names.isEmpty());
    // Any voice reads these in its own language.
    m_form->sampleButton->setWord(names.isEmpty() ? "" : "1, 2, 3, 4, 5", language());
    m_form->advice->setHidden(!names.isEmpty());
    if (names.isEmpty())
        m_form->advice->say(found ? Speaker::howToGetAVoice(language())
                                  : tr("Starting the voice…"));
}

void ReadingPage::chooseVoice()
{
    QStringList chosen = storage().preferences().get(preference::voices);
    chosen.removeIf([this](const QString& name) { return m_form->voiceBox->findText(name) >= 0; });
    storage().preferences().set(preference::voices, chosen << m_form->voiceBox->currentText());
    m_form->sampleButton->click();
}

} // namespace wordhall

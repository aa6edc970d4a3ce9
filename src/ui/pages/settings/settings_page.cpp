#include "ui/pages/settings/settings_page.h"

#include "session/spelling_variety.h"
#include "storage/stores/audience.h"
#include "ui/pages/files/backup_dialogs.h"
#include "ui/shell/teacher_gate.h"
#include "ui_settings_page.h"
#include "words/languages.h"

namespace wordhall {

SettingsPage::SettingsPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::SettingsPage>())
{
    m_form->setupUi(this);
    addHeader();
    Choices languages;
    for (const QString& code : builtInLanguages())
        languages.append({code, nativeLanguageName(code)});
    const Choices automatic{{QString(), tr("Automatic")}};
    bind(m_form->interfaceBox, preference::interfaceLanguage, automatic + languages);
    bind(m_form->wordsBox, preference::wordLanguage, automatic + languages);
    bind(m_form->varietyBox, preference::spellingVariety,
         automatic + Choices{{"british", tr("British")}, {"american", tr("American")}});
    bind(m_form->themeBox, preference::theme,
         {{"system", tr("Automatic")},
          {"light", tr("Light")},
          {"dark", tr("Dark")},
          {"contrast", tr("High contrast")}});
    bind(m_form->pictureBox, preference::picture,
         {{"balloons", tr("Balloons")}, {"gallows", tr("Gallows")}});
    bind(m_form->keyboardBox, preference::keyboard,
         automatic + Choices{{"alphabetical", tr("Alphabetical")},
                             {"qwerty", "QWERTY"},
                             {"azerty", "AZERTY"},
                             {"qwertz", "QWERTZ"}});
    for (const Audience audience :
         {Audience::Unasked, Audience::Child, Audience::Casual, Audience::Keen})
        m_form->audienceBox->addItem(audienceTitle(audience));
    m_form->audienceBox->setCurrentIndex(int(audienceOf(storage.players().current())));
    connect(m_form->audienceBox, &QComboBox::currentIndexChanged, this,
            [&players = storage.players()](int at) {
                setAudience(players, players.current(), Audience(at));
            });
    bind(m_form->animationsBox, preference::animations);
    m_form->filterBox->setChecked(storage.preferences().get(preference::familyFilter));
    connect(m_form->filterBox, &QCheckBox::clicked, this, [this, &storage](bool isOn) {
        if (TeacherGate::admitsOnce(this))
            storage.preferences().set(preference::familyFilter, isOn);
        else
            m_form->filterBox->setChecked(!isOn);
    });
    bind(m_form->strictBox, preference::strictSpelling);

    connect(m_form->backupButton, &QPushButton::clicked, this, [this] {
        backUpWithDialog(this, this->storage(),
                         [this](const QString& outcome) { emit notice(outcome); });
    });
    connect(m_form->restoreButton, &QPushButton::clicked, this, [this] {
        restoreWithDialog(this, this->storage(),
                          [this](const QString& outcome) { emit notice(outcome); });
    });
    connect(m_form->readingButton, &QPushButton::clicked, this,
            [this] { emit navigate({screen::reading}); });
    connect(m_form->myWordsButton, &QPushButton::clicked, this,
            [this] { emit navigate({screen::myWords}); });
}

SettingsPage::~SettingsPage() = default;

void SettingsPage::present()
{
    m_form->interfaceBox->setFocus();
}

void SettingsPage::bind(QComboBox* box, const Preference<QString>& setting, const Choices& choices)
{
    for (const auto& [value, title] : choices)
        box->addItem(title, value);
    box->setCurrentIndex(std::max(0, box->findData(storage().preferences().get(setting))));
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, setting] {
        storage().preferences().set(setting, box->currentData().toString());
    });
}

void SettingsPage::bind(QCheckBox* box, const Preference<bool>& setting)
{
    box->setChecked(storage().preferences().get(setting));
    connect(box, &QCheckBox::toggled, this,
            [this, setting](bool checked) { storage().preferences().set(setting, checked); });
}

} // namespace wordhall

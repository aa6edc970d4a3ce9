#include "ui/games/hangman/secret_panel.h"

#include "ui_secret_panel.h"

#include <QButtonGroup>

#include <utility>

namespace wordhall {

SecretPanel::SecretPanel(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::SecretPanel>()),
      m_strengths(new QButtonGroup(this))
{
    m_form->setupUi(this);
    m_strengths->addButton(m_form->gentleButton, int(ComputerStrength::Gentle));
    m_strengths->addButton(m_form->cleverButton, int(ComputerStrength::Clever));
    m_strengths->addButton(m_form->expertButton, int(ComputerStrength::Expert));
    connect(m_strengths, &QButtonGroup::idToggled, this, [this](int id, bool isChosen) {
        if (isChosen && ComputerStrength(id) != m_model->rules().strength)
            emit strengthChosen(ComputerStrength(id));
    });
    connect(m_form->secretEdit, &QLineEdit::returnPressed, this, &SecretPanel::submit,
            Qt::QueuedConnection);
    connect(m_form->showSecret, &QCheckBox::toggled, this, [this](bool shown) {
        m_form->secretEdit->setEchoMode(shown ? QLineEdit::Normal : QLineEdit::Password);
    });
    setFocusProxy(m_form->secretEdit);
}

SecretPanel::~SecretPanel() = default;

void SecretPanel::bind(HangmanModel& model, bool familyFilter)
{
    m_model = &model;
    m_familyFilter = familyFilter;
    m_form->strengthBox->setVisible(model.rules().opponent == Opponent::Computer);
    connect(this, &SecretPanel::strengthChosen, &model, &HangmanModel::setStrength);
    connect(&model, &HangmanModel::changed, this, &SecretPanel::showStrength);
    connect(&model, &HangmanModel::wordStarted, this, [this] { m_form->secretEdit->setText({}); });
    showStrength();
}

void SecretPanel::present()
{
    m_warnedOf.clear();
    // The computer does not look, so only a person's word is covered.
    m_form->showSecret->setChecked(m_model->isComputersTurn());
    m_form->showSecret->setVisible(!m_model->isComputersTurn());
    show();
    setFocus();
}

void SecretPanel::showStrength()
{
    const ComputerStrength strength = m_model->rules().strength;
    QAbstractButton* chosen = m_strengths->button(int(strength));
    chosen->setChecked(true);
    m_form->strengthNote->setText(chosen->toolTip());
}

void SecretPanel::type(const QString& letter)
{
    m_form->secretEdit->insert(letter);
    setFocus();
}

void SecretPanel::erase()
{
    m_form->secretEdit->backspace();
}

void SecretPanel::submit()
{
    using Verdict = HangmanModel::SecretOutcome;
    const QString typed = m_form->secretEdit->text();
    if (m_model->checkSecret(typed, m_familyFilter) == Verdict::Unknown &&
        !m_model->isComputersTurn() && std::exchange(m_warnedOf, typed) != typed) {
        emit objected(
            tr("That word is not in the dictionary. Check it, or press Start once more."));
        return;
    }
    switch (m_model->setSecret(typed, m_familyFilter)) {
    case Verdict::Unknown:
        return emit objected(
            tr("That word is not in the dictionary, so the computer cannot play it."));
    case Verdict::Repeated:
        return emit objected(tr("You have set that word already."));
    case Verdict::Blocked:
        return emit objected(tr("The family filter does not allow that word."));
    case Verdict::NotAWord:
        return emit objected(tr("Type at least two letters, with no digits or symbols."));
    case Verdict::Accepted:
    case Verdict::NotAwaited:
        break;
    }
}

} // namespace wordhall

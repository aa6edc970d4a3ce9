#include "ui/pages/classroom/name_dialog.h"

#include "core/limits.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui_name_dialog.h"

namespace wordhall {

NameDialog::NameDialog(const QString& question, QList<Pupil> known, const QString& newName,
                       const QString& refusal, QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::NameDialog>()), m_known(std::move(known))
{
    m_form->setupUi(this);
    m_form->question->setText(question);
    m_form->cancelButton->setText(refusal);
    for (const Pupil& pupil : std::as_const(m_known)) {
        auto* item = new QListWidgetItem(pupil.name, m_form->known);
        item->setSizeHint({0, theme().px(Theme::target)});
    }
    m_form->knownCard->setVisible(!m_known.isEmpty());
    m_form->chooseButton->setVisible(!m_known.isEmpty());
    if (m_known.isEmpty())
        setRole(m_form->addButton, "primary");
    m_form->nameEdit->setMaxLength(limits::playerNameLength);
    resize(theme().px(520), m_known.isEmpty() ? 0 : theme().px(420));

    const auto choose = [this] {
        if (m_form->known->selectedItems().isEmpty())
            return;
        m_answer = m_known.at(m_form->known->currentRow());
        accept();
    };
    const auto add = [this] {
        m_answer = {{}, m_form->nameEdit->text().simplified()};
        if (!m_answer.name.isEmpty())
            accept();
    };
    connect(m_form->known, &QListWidget::itemSelectionChanged, this, [this] {
        m_form->chooseButton->setEnabled(!m_form->known->selectedItems().isEmpty());
    });
    connect(m_form->known, &QListWidget::itemActivated, this, choose);
    connect(m_form->chooseButton, &QPushButton::clicked, this, choose);
    connect(m_form->nameEdit, &QLineEdit::textChanged, this, [this](const QString& name) {
        m_form->addButton->setEnabled(!name.trimmed().isEmpty());
    });
    connect(m_form->nameEdit, &QLineEdit::returnPressed, this, add);
    connect(m_form->addButton, &QPushButton::clicked, this, add);
    connect(m_form->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    m_form->nameEdit->setText(newName);
}

NameDialog::~NameDialog() = default;

} // namespace wordhall

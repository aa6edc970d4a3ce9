#include "ui/widgets/result_panel.h"

#include "core/limits.h"
#include "ui/widgets/accessibility.h"
#include "ui_result_panel.h"

namespace wordhall {

ResultPanel::ResultPanel(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::ResultPanel>())
{
    m_form->setupUi(this);
    m_form->shareButton->hide();
    m_form->nameEdit->setMaxLength(limits::playerNameLength);
    const auto confirmName = [this] {
        saveName();
        m_form->againButton->setFocus();
    };
    connect(m_form->saveNameButton, &QPushButton::clicked, this, confirmName);
    connect(m_form->nameEdit, &QLineEdit::returnPressed, this, confirmName, Qt::QueuedConnection);
    connect(m_form->againButton, &QPushButton::clicked, this, [this] {
        saveName();
        emit playAgainRequested();
    });
}

ResultPanel::~ResultPanel() = default;

void ResultPanel::present(GameSession& session, const Summary& summary)
{
    m_session = &session;
    m_form->heading->setText(summary.heading);
    QList<TileFace> digits = woodTiles(QString::number(summary.score));
    m_form->scoreTiles->setFaces(digits);
    m_form->scoreTiles->setAccessibleName(tr("%n point(s)", nullptr, summary.score));
    m_form->details->setText(summary.details);
    m_form->tableSource->setText(session.words().description());
    m_form->topFive->setTable(session.table(), session.id());
    m_form->againButton->setText(summary.playOnText);

    const bool ranked = session.rank() > 0;
    const bool asksName = ranked && summary.asksName && session.player().name.isEmpty();
    m_form->nameBox->setVisible(asksName);
    m_form->nameEdit->setText(session.player().label());
    m_form->nameEdit->selectAll();
    if (asksName)
        m_form->nameEdit->setFocus();
    else
        m_form->againButton->setFocus();
    if (ranked)
        m_form->scoreTiles->celebrate();
    announce(
        this,
        QStringList{summary.heading, m_form->scoreTiles->accessibleName(), summary.details}.join(
            u'\n'));
}

void ResultPanel::saveName()
{
    if (!m_session || m_form->nameBox->isHidden())
        return;
    m_session->nameScore(m_form->nameEdit->text());
    m_form->nameBox->hide();
    m_form->topFive->setTable(m_session->table(), m_session->id());
}

void ResultPanel::keepTypedName()
{
    if (m_form->nameEdit->isModified())
        saveName();
}

} // namespace wordhall

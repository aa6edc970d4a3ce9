#include "ui/pages/files/filter_button.h"

#include <QMenu>

#include <algorithm>

namespace wordhall {

FilterButton::FilterButton(QWidget* parent) : QPushButton(parent)
{
    setMenu(new QMenu(this));
    setAutoDefault(false);
    connect(menu(), &QMenu::aboutToShow, this, &FilterButton::fillMenu);
}

void FilterButton::setWords(const QStringList& blocked, const Preferences& preferences)
{
    m_blocked = blocked;
    const QStringList kept = preferences.get(preference::keptWords);
    for (const QString& word : blocked)
        m_isKept.insert(word, m_isKept.value(word, kept.contains(word)));
    setVisible(!blocked.isEmpty());
    showCount();
}

int FilterButton::removedCount() const
{
    return int(std::count_if(m_blocked.begin(), m_blocked.end(),
                             [this](const QString& word) { return !m_isKept.value(word); }));
}

void FilterButton::store(Preferences& preferences) const
{
    const QStringList before = preferences.get(preference::keptWords);
    QStringList kept = before;
    for (const QString& word : m_blocked) {
        if (!m_isKept.value(word))
            kept.removeAll(word);
        else if (!kept.contains(word))
            kept += word;
    }
    if (kept != before)
        preferences.set(preference::keptWords, kept);
}

void FilterButton::fillMenu()
{
    constexpr qsizetype mostNamed = 100;
    menu()->clear();
    for (const QString& word : m_blocked.mid(0, mostNamed)) {
        QAction* action = menu()->addAction(tr("Keep “%1”").arg(word));
        action->setCheckable(true);
        action->setChecked(m_isKept.value(word));
        connect(action, &QAction::triggered, this,
                [this, word](bool keeps) { keep({word}, keeps); });
    }
    if (m_blocked.size() < 2)
        return;
    menu()->addSeparator();
    menu()->addAction(tr("Keep all"), this, [this] { keep(m_blocked, true); });
    menu()->addAction(tr("Keep none"), this, [this] { keep(m_blocked, false); });
}

void FilterButton::keep(const QStringList& words, bool keeps)
{
    for (const QString& word : words)
        m_isKept.insert(word, keeps);
    showCount();
}

void FilterButton::showCount()
{
    setText(tr("Family filter: %Ln left out", nullptr, removedCount()));
}

} // namespace wordhall

#pragma once

#include "ui/files/entry_table_model.h"
#include "ui/page.h"

#include <QDialog>

namespace wordhall {

namespace Ui {
class PreviewDialog;
}

/// Shows a file or a pasted list as it was read, and lets the user correct the reading.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreviewDialog(QWidget* parent = nullptr);
    ~PreviewDialog() override;

    /// `use` is the id of the screen that the words are suggested for.
    void previewFile(const QString& path, const QString& use);
    void previewText(const QString& text, const QString& language);

    const WordList& list() const { return m_list; }
    WordSource source() const;
    QString use() const;

private:
    std::optional<Layout> chosenLayout() const;
    void read();
    void showList(const Result<WordList>& list);

    std::unique_ptr<Ui::PreviewDialog> m_form;
    EntryTableModel m_model;
    QString m_path;
    /// Empty until the user chooses, so that a file can name its own language.
    QString m_language;
    WordList m_list;
    /// Owns the reading that is under way, so that a newer one drops it.
    std::unique_ptr<QObject> m_reading;
};

} // namespace wordhall

#pragma once

#include "ui/pages/packs/pack_rows_model.h"
#include "ui/shell/page.h"

#include <QTimer>

namespace wordhall {

namespace Ui {
class PackEditor;
}

/// Shows one pack. The user's own packs can be edited, and are saved as they are.
class PackEditor : public QWidget {
    Q_OBJECT

public:
    explicit PackEditor(QWidget* parent = nullptr);
    ~PackEditor() override;

    void setStorage(Storage& storage);
    void showPack(const WordPack& pack, const WordSource& source);
    /// Writes any edit that is still waiting for a pause in the typing.
    void save();
    /// The first list's heading names the pack, unless the user has typed a title.
    void pasteList();

signals:
    void playRequested(const wordhall::Launch& launch);
    void titleChanged(const QString& title);
    /// A pack has been added or deleted. `id` is the one to show, if any.
    void libraryChanged(const QString& id);
    void notice(const QString& message);

private:
    WordPack pack() const;
    bool isEditable() const { return m_source.kind == WordSource::Kind::Pack; }
    void buildMenus();
    void connectTable();
    void moveOn(int key);
    void noteEdit();
    void store();
    void showStatus();
    QList<int> selectedRows() const;
    void setDifficulty(Difficulty difficulty);
    void removeRows();
    void deletePack();

    std::unique_ptr<Ui::PackEditor> m_form;
    PackLibrary* m_library = nullptr;
    Preferences* m_preferences = nullptr;
    PackRowsModel m_rows;
    /// The pack as this editor last loaded or stored it.
    WordPack m_stored;
    WordSource m_source;
    QTimer m_pause;
    QList<QWidget*> m_playButtons;
    QAction* m_deleteAction = nullptr;
};

} // namespace wordhall

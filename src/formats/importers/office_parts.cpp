#include "formats/importers/office_parts.h"

#include "formats/importers/xml_member.h"

#include <QDir>

namespace wordhall {

QList<PartLink> linksOfPart(ImportSource& source, const QString& part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QString name = folder + "_rels/" + part.sliced(folder.size()) + ".rels";
    QList<PartLink> links;
    if (!source.archive()->contains(name))
        return links;
    for (XmlMember xml(source, name); xml.next();) {
        if (!xml.starts(u"Relationship"))
            continue;
        const QString target = xml.attribute(u"Target");
        links.append(
            {xml.attribute(u"Id"), xml.attribute(u"Type").section(u'/', -1),
             QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)});
    }
    return links;
}

QString mainOfficePart(ImportSource& source, const QString& folder, const QString& usualName)
{
    if (!source.archive())
        return {};
    if (source.archive()->contains(folder + usualName))
        return folder + usualName;
    for (const PartLink& link : linksOfPart(source, {})) {
        if (link.kind == u"officeDocument" && link.target.startsWith(folder) &&
            link.target.endsWith(u".xml"))
            return link.target;
    }
    return {};
}

} // namespace wordhall

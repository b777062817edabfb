#include "ui/theme/photo.h"

#include <QBuffer>
#include <QImageReader>
#include <QPixmapCache>
#include <QTextBoundaryFinder>

#include "ui/theme/theme.h"

namespace sotto::ui {
namespace {

constexpr int kPhotoSide = 256;
constexpr qsizetype kMostPhotoBytes = 24'000;
constexpr qint64 kMostPixelsOfFile = 250'000'000;

/// One letter for scripts whose letters are wide or join up.
QString initialsOf(const QString& name) {
    QString initials;
    for (const QString& word : name.split(' ', Qt::SkipEmptyParts)) {
        if (!QChar::isLetter(static_cast<char32_t>(word.toUcs4().first()))) continue;
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
        const QString letter = word.left(letters.toNextBoundary()).toUpper();
        const bool hasCase = letter != letter.toLower();
        if (!initials.isEmpty()) return hasCase ? initials + letter : initials;
        if (!hasCase) return letter;
        initials = letter;
    }
    return initials.isEmpty() ? "?" : initials;
}

}  // namespace

Result<QByteArray> photoFrom(const QString& file) {
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize whole = reader.size();
    if (qint64{whole.width()} * whole.height() > kMostPixelsOfFile)
        return failure(QT_TRANSLATE_NOOP("Node", "That picture has more than 250 megapixels."));
    const int side = std::min(whole.width(), whole.height());
    reader.setClipRect({(whole.width() - side) / 2, (whole.height() - side) / 2, side, side});
    reader.setScaledSize({kPhotoSide, kPhotoSide});
    const QImage middle = reader.read();
    if (reader.error() == QImageReader::FileNotFoundError)
        return failure(QT_TRANSLATE_NOOP("Node", "That file was not found."));
    if (middle.isNull())
        return failure(
            QT_TRANSLATE_NOOP("Node", "That file could not be read as a JPEG or PNG picture."));

    QImage plain(kPhotoSide, kPhotoSide, QImage::Format_RGB32);
    plain.fill(Qt::white);
    QPainter(&plain).drawImage(plain.rect(), middle);
    for (int quality = 85; quality > 0; quality -= 10) {
        QBuffer jpeg;
        if (plain.save(&jpeg, "jpeg", quality) && jpeg.size() <= kMostPhotoBytes)
            return jpeg.data();
    }
    return failure(QT_TRANSLATE_NOOP("Node", "This build of Sotto cannot make photos."));
}

QImage decodePhoto(const QByteArray& jpeg) {
    QBuffer buffer;
    buffer.setData(jpeg);
    QImageReader reader(&buffer, "jpeg");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (size.isEmpty() || size.width() > kPhotoSide || size.height() > kPhotoSide) return {};
    return reader.read();
}

void paintAvatar(QPainter& painter, const QRectF& area, const QString& id, const QString& name,
                 const QByteArray& photo) {
    const QString key = id + QString::number(qHash(photo));
    QPixmap picture;
    if (!photo.isEmpty() && !QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(decodePhoto(photo));
        QPixmapCache::insert(key, picture);
    }
    const auto [ground, ink] = Theme::current().avatarColours(qChecksum(id.toUtf8()));
    QBrush fill(ground);
    if (!picture.isNull()) {
        const qreal ratio = painter.device()->devicePixelRatioF();
        fill.setTexture(picture.scaled((area.size() * ratio).toSize(), Qt::IgnoreAspectRatio,
                                       Qt::SmoothTransformation));
        fill.setTransform(
            QTransform::fromTranslate(area.x(), area.y()).scale(1 / ratio, 1 / ratio));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawEllipse(area);
    QFont font = painter.font();
    font.setPixelSize(static_cast<int>(0.38 * area.height()));
    font.setWeight(QFont::Normal);
    painter.setFont(font);
    painter.setPen(ink);
    if (picture.isNull()) painter.drawText(area, Qt::AlignCenter, initialsOf(name));
    painter.restore();
}

}  // namespace sotto::ui

#pragma once

#include "gpu/kernel/kernel.h"

#include <QHash>

namespace lw {

/// One kernel, and the nodes that feed it. They all come before it.
struct Node {
    enum class Kind { Source, Step, PartOfStep, Mask, Conversion, Frame };

    Kind kind = Kind::Source;
    /// It has no links, mask or opacity left, and is made of no other steps.
    Step step;
    int input = 0;
    /// By parameter. Files are among the step's images.
    QMap<QString, int> pictures;
    /// By argument. Those kernels run again in this one's stage, so their memory needs no place in the graph.
    QMap<QString, BufferLink> links;
    /// Its input is among those, so it needs no picture of it.
    bool isInputLinked = false;

    /// The pictures that are its own result for the frame before.
    QStringList pastResults;
    /// Of what it hands on from frame to frame; empty where that is nothing.
    QString stateName;
    /// It repeats a step, or stands for the source, at another frame than the one in hand.
    bool isAtOtherFrame = false;

    /// The image has units of its own, and this result runs from 0 to 1 instead.
    bool holdsTones = false;

    /// The step of the stack that it comes from, how messages name that, and its kernel's path.
    size_t origin = 0;
    QString title;
    QString originPath;
    /// For each parameter that the user sets through that step, the name that it has there. A plain step has
    /// none: all its parameters are the user's.
    QMap<QString, QString> exposed;

    /// These are set for a device. The kernel is runnable.
    KernelPtr kernel;
    bool hasProvenReach = false;
    /// By Graph::makeKeys(): of the kernel, its values and all that feeds it, and of its files and tables.
    QByteArray key;
    QList<QByteArray> fileKeys;

    QList<int> feeds() const;
    bool carriesState() const { return !stateName.isEmpty(); }
};

/// What a stack computes. The first node is the image, and the last gives the result.
struct Graph {
    /// With all its bands.
    HostImage image;
    /// As in HostImage::part().
    int part = 0;
    std::vector<Node> nodes;
    /// Of the result.
    Depth depth = Depth::UInt8;
    /// Numbers in the image's own units become codes of that depth as they are.
    bool clampsCounts = false;

    int last() const { return int(nodes.size()) - 1; }
    HostImage source() const { return image.part(part); }
    /// The source is one of several bands, so no result may have colour or alpha.
    bool holdsBand() const { return image.format.furtherBands > 0 && source().format.channels == 1; }
    /// It is given the picture's alpha, and is RGBA up to the last node.
    bool lendsAlpha() const { return part > 0 && image.format.hasAlpha && last() > 0; }
    /// A node's file, or that file's own band where it has as many as the image.
    HostImage fileOf(const Node& node, const QString& parameter) const;

    /// That node, after all those whose memory it needs.
    QList<int> withLinked(int node) const;
    /// The node whose picture that one's is made over.
    int baseOf(int node) const;

    /// Once the nodes have their kernels, and after any change. Throws an Error for a table that cannot be
    /// read.
    void makeKeys();
    Graph ofPart(int index) const;
    /// Each key, with those that it is made from.
    QHash<QByteArray, QList<QByteArray>> feedsByKey() const;
};

/// Puts the parts of each composite in its place, and a further node after each step that has a mask or an
/// opacity. Throws as feedsOf() does.
Graph graphOf(const HostImage& image, std::span<const Step> stack, std::optional<Depth> depth = {});

/// The same before its nodes are placed in time.
Graph timelessGraphOf(const HostImage& image, std::span<const Step> stack, std::optional<Depth> depth = {});

/// That picture alone, with its key.
Graph graphOfPicture(const HostImage& picture);

/// One plain step for each node but the first, which computes the same.
Stack stackOf(const Graph& graph);

/// A pixel filter among the preludes.
KernelSource ownSource(const QString& name);
bool isOwnSource(const KernelSource& source);

/// Of one of Lampwork's own kernels, which is the same for every device.
Node ownNode(const Step& step, int input);
/// It gives its input back, at any depth.
Step conversionStep(double white = 1);

QByteArray keyOf(const HostImage& picture);

/// For those who ask often and have no device: the window for every frame, and a batch for every image.
KernelPtr recentlyParsed(const KernelSource& source);

} // namespace lw

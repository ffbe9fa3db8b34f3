#pragma once

#include <QMap>
#include <QString>

namespace lw {

/// The built-ins whose calls get the prefix `lw_`, with their parameters.
inline const QMap<QString, QString>& renamedBuiltIns()
{
    static const QMap<QString, QString> all = {{"read", "image, p"},
                                               {"sample", "image, p"},
                                               {"sample_cubic", "image, p, past"},
                                               {"size", "image"},
                                               {"depth", "image"},
                                               {"read_codes", "image, p"},
                                               {"read_codes4", "image, p, rows, codes"},
                                               {"read_visible", "image, p"},
                                               {"read_weighed", "image, p"},
                                               {"unweighed", "c"},
                                               {"paired", "c"},
                                               {"unpaired", "c"},
                                               {"luma", "rgb"},
                                               {"write", "output, p, c"},
                                               {"write4", "output, p, four"},
                                               {"begin_histogram", "bins, count"},
                                               {"end_histogram", "bins, count, totals"},
                                               {"prefix_sum", "value, sums"}};
    return all;
}

} // namespace lw

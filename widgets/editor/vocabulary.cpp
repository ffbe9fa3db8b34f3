#include "widgets/editor/vocabulary.h"

#include "gpu/kernel/kernel.h"

#include <QHash>
#include <QRegularExpression>

namespace lw {
namespace {

struct VocabularyEntry {
    WordKind kind = WordKind::Unknown;
    const Term* term = nullptr;
};

using Vocabulary = QHash<QString, VocabularyEntry>;

void addWords(Vocabulary& vocabulary, WordKind kind, const QString& words)
{
    for (const QString& word : words.split(' '))
        vocabulary[word].kind = kind;
}

void addVectorTypes(Vocabulary& vocabulary, const QString& scalars, std::initializer_list<int> widths)
{
    for (const QString& scalar : scalars.split(' ')) {
        for (const int width : widths)
            vocabulary[scalar + QString::number(width)].kind = WordKind::Type;
    }
}

void addOpenClWords(Vocabulary& vocabulary)
{
    addWords(vocabulary, WordKind::Keyword,
             "__kernel kernel __global global __local local __constant constant __private private "
             "__read_only read_only __write_only write_only __read_write read_write restrict");
    addWords(vocabulary, WordKind::Type, "image2d_t image3d_t sampler_t event_t Image Output Raw");
    addVectorTypes(vocabulary, "char uchar short ushort int uint long ulong half float double",
                   {2, 3, 4, 8, 16});
    addWords(
        vocabulary, WordKind::BuiltIn,
        "CLK_LOCAL_MEM_FENCE CLK_GLOBAL_MEM_FENCE CLK_NORMALIZED_COORDS_TRUE CLK_NORMALIZED_COORDS_FALSE "
        "CLK_ADDRESS_NONE CLK_ADDRESS_CLAMP CLK_ADDRESS_CLAMP_TO_EDGE CLK_ADDRESS_REPEAT "
        "CLK_ADDRESS_MIRRORED_REPEAT CLK_FILTER_NEAREST CLK_FILTER_LINEAR M_PI_F M_E_F MAXFLOAT");
}

void addCudaWords(Vocabulary& vocabulary)
{
    addWords(vocabulary, WordKind::Keyword,
             "__global__ __device__ __host__ __shared__ __constant__ __restrict__ __forceinline__ "
             "__launch_bounds__ auto class constexpr const_cast namespace nullptr operator private public "
             "reinterpret_cast static_assert static_cast template this typename using");
    addWords(vocabulary, WordKind::Type,
             "dim3 cudaTextureObject_t cudaSurfaceObject_t int8_t uint8_t int16_t uint16_t int32_t uint32_t "
             "int64_t uint64_t");
    addVectorTypes(vocabulary, "char uchar short ushort int uint long ulong longlong ulonglong float double",
                   {1, 2, 3, 4});
}

Vocabulary buildVocabulary(KernelLanguage language)
{
    Vocabulary vocabulary;
    const Term::Scope scope = language == KernelLanguage::Cuda ? Term::Cuda : Term::OpenCL;
    for (const Term& term : Term::all()) {
        if (term.scope == scope || term.scope == Term::Both || term.scope == Term::Maths)
            vocabulary[term.name()] = {*term.signature == '@' ? WordKind::Annotation : WordKind::BuiltIn,
                                       &term};
        if (term.scope == Term::Maths && language == KernelLanguage::Cuda)
            vocabulary[term.name() + 'f'] = {WordKind::BuiltIn, &term};
    }
    addWords(vocabulary, WordKind::Keyword,
             "break case const continue default do else enum extern false for goto if inline return sizeof "
             "static struct switch true typedef union volatile while __attribute__");
    addWords(vocabulary, WordKind::Type,
             "void bool char uchar short ushort int uint long ulong half float double signed unsigned size_t "
             "ptrdiff_t");
    addWords(vocabulary, WordKind::BuiltIn, "FLT_MAX FLT_MIN FLT_EPSILON INT_MAX INT_MIN INFINITY NAN");
    if (language == KernelLanguage::Cuda)
        addCudaWords(vocabulary);
    else
        addOpenClWords(vocabulary);
    return vocabulary;
}

const Vocabulary& vocabularyOf(KernelLanguage language)
{
    static const Vocabulary openCl = buildVocabulary(KernelLanguage::OpenCL);
    static const Vocabulary cuda = buildVocabulary(KernelLanguage::Cuda);
    return language == KernelLanguage::Cuda ? cuda : openCl;
}

} // namespace

KernelLanguage kernelLanguageOf(const QString& path)
{
    return languageOf(path) == Language::CudaCpp ? KernelLanguage::Cuda : KernelLanguage::OpenCL;
}

QString Term::name() const
{
    const QString text = signature;
    return text.startsWith('@') ? text.section(' ', 0, 0) : text.section('(', 0, 0).section(' ', -1);
}

WordKind wordKind(const QString& word, KernelLanguage language)
{
    const WordKind kind = vocabularyOf(language).value(word).kind;
    if (kind != WordKind::Unknown)
        return kind;
    // These families have hundreds of members, which would bury the completion list.
    static const QRegularExpression openClFamilies(
        R"(^((convert|as)_u?(char|short|int|long|float|double)\d*(_sat)?(_rt[enpz])?|v(load|store)\d+)$)");
    static const QRegularExpression cudaFamilies(R"(^make_u?(char|short|int|long|float|double)[1-4]$)");
    static const QRegularExpression ofDctl(
        R"(^(__(DEVICE|TEXTURE|CONSTANT|CONSTANTREF|PRIVATE)__|DEFINE_(UI|CUBE|DCTL|LUT)\w*|DCTLUI_\w+|APPLY_LUT)$)");
    if (word.contains(ofDctl))
        return WordKind::Keyword;
    const auto& families = language == KernelLanguage::Cuda ? cudaFamilies : openClFamilies;
    return families.match(word).hasMatch() ? WordKind::BuiltIn : WordKind::Unknown;
}

const Term* findTerm(const QString& word, KernelLanguage language)
{
    return vocabularyOf(language).value(word).term;
}

QStringList knownWords(KernelLanguage language)
{
    return vocabularyOf(language).keys();
}

} // namespace lw

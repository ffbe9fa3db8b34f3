#include "gpu/plan/placing.h"

#include "gpu/plan/program_editor.h"

namespace lw {
namespace {

/// In 32 bits, which hold every launch and cost a GPU less.
constexpr const char* placeInOpenCl = R"(
uint lw_first_group(int4 place, uint d) { return (uint)(d == 0 ? place.x : d == 1 ? place.y : 0); }
size_t lw_get_group_id(int4 place, uint d) { return (uint)get_group_id(d) + lw_first_group(place, d); }
size_t lw_get_global_id(int4 place, uint d) { return (uint)get_global_id(d) + lw_first_group(place, d) * (uint)get_local_size(d); }
size_t lw_get_num_groups(int4 place, uint d) { return (uint)(d == 0 ? place.z : d == 1 ? place.w : (int)get_num_groups(d)); }
size_t lw_get_global_size(int4 place, uint d) { return (uint)lw_get_num_groups(place, d) * (uint)get_local_size(d); })";

constexpr const char* placeInCuda = R"(
__constant__ int lw_place[4];
__device__ inline uint3 lw_blockIdx() { return {blockIdx.x + lw_place[0], blockIdx.y + lw_place[1], blockIdx.z}; }
__device__ inline dim3 lw_gridDim() { return dim3(lw_place[2], lw_place[3], gridDim.z); })";

void placeOpenCl(ProgramEditor& editor)
{
    const Tokens& tokens = editor.tokens();
    QSet<QString> asking;
    for (const Declaration& function : editor.outline().declarations) {
        for (size_t index = function.body.begin; index + 1 < function.body.end; ++index) {
            if (!tokens[index + 1].is("(") ||
                !mentions({&tokens[index], 1},
                          {"get_global_id", "get_group_id", "get_num_groups", "get_global_size"}))
                continue;
            editor.rename(index, "lw_" + tokens[index].text);
            editor.insert(index + 2, "lw_place,");
            asking << function.name;
        }
    }
    editor.handDown(editor.withCallers(asking), "int4 lw_place", "lw_place");
}

bool declaresVariable(const Tokens& tokens, size_t index)
{
    return mentions({&tokens[index - 1], 1}, {"uint3", "dim3", "int3", "auto"}) ||
           (tokens[index - 1].is("&") &&
            mentions({&tokens[index - 2], 1}, {"uint3", "dim3", "int3", "auto"})) ||
           mentions({&tokens[index + 1], 1}, {"{", "(", "="});
}

/// Only a kernel that is told of other groups has variables of these names, at the start of its body.
void placeCuda(ProgramEditor& editor, const char* builtIn)
{
    const Tokens& tokens = editor.tokens();
    int depth = 0;
    // The depth of the braces within which a variable of that name hides the built-in one; 0 for none.
    int hiddenFrom = 0;
    for (size_t index = 2; index + 1 < tokens.size(); ++index) {
        const Token& before = tokens[index - 1];
        depth += tokens[index].is("{") ? 1 : tokens[index].is("}") ? -1 : 0;
        if (tokens[index].is("}") && depth < hiddenFrom)
            hiddenFrom = 0;
        if (!tokens[index].is(builtIn) || before.is(".") || before.is("->") ||
            (hiddenFrom > 0 && !before.is("::")))
            continue;
        if (declaresVariable(tokens, index)) {
            hiddenFrom = depth;
        } else {
            editor.rename(index, "lw_" + tokens[index].text);
            editor.insert(index + 1, "()");
        }
    }
}

} // namespace

bool canBePlaced(const Tokens& tokens, Language language, const std::vector<TokenRange>& hostCode)
{
    const auto isObstacle = [&](size_t index) {
        const TokenSpan token(&tokens[index], 1);
        return mentions(token, {"this_grid", "grid_group", "group_index", "this_cluster"}) ||
               (tokens[index].kind == TokenKind::String && tokens[index].text.contains("ctaid")) ||
               (mentions(token, {"blockIdx", "gridDim"}) && declaresVariable(tokens, index));
    };
    const auto isForHost = [&](size_t index) {
        return std::ranges::any_of(hostCode,
                                   [&](TokenRange each) { return index >= each.begin && index < each.end; });
    };
    for (size_t index = 2; index + 1 < tokens.size(); ++index) {
        if (language == Language::CudaCpp ? isObstacle(index) && !isForHost(index)
                                          : tokens[index].kind == TokenKind::String && isObstacle(index))
            return false;
    }
    return true;
}

ProgramSource withPlace(ProgramSource source)
{
    ProgramEditor editor(source);
    const bool isOpenCl = source.language == Language::OpenClC;
    if (isOpenCl) {
        placeOpenCl(editor);
    } else {
        placeCuda(editor, "blockIdx");
        placeCuda(editor, "gridDim");
        source.kernels << "&lw_place";
    }
    source.tokens = editor.finish(tokensAt(isOpenCl ? placeInOpenCl : placeInCuda, {}));
    return source;
}

} // namespace lw

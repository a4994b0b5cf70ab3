/* Stands in for Steam's library: the signatures that we call, over a little state that tests set and read.
   Build it with -DPACKING=4, as Steam packs on Linux and macOS, or -DPACKING=8, as on Windows. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PRAGMA(text) _Pragma(#text)
#define PACK(bytes) PRAGMA(pack(push, bytes))
PACK(PACKING)
typedef struct { int32_t user; int callback; uint8_t *data; int size; } Message;
typedef struct { uint8_t active; bool by_user; uint32_t app, process; } Overlay;
typedef struct { uint64_t call; int callback; uint32_t size; } Completed;
typedef struct { uint64_t board; uint8_t found; } Found;
typedef struct { uint64_t board, entries; int count; } Downloaded;
typedef struct { uint8_t success; uint64_t board; int32_t score; uint8_t changed; int rank, rank_before; } Uploaded;
typedef struct { uint64_t user; int32_t rank, score, details; uint64_t file; } Entry;
typedef struct { int result; uint64_t item; bool needs_agreement; } Created;
typedef struct { int result; bool needs_agreement; uint64_t item; } Submitted;
typedef struct { uint32_t app; uint64_t item, legacy_file, manifest; } Installed;
#pragma pack(pop)

enum { APP = 480, PIPE = 7, MOST = 512 };
enum { APPS = 1, FRIENDS, UGC, USER, USER_STATS, UTILS };
static const uint64_t ME = 76561197960265729u, HIGH = 5000000000u; /* handles do not fit in 32 bits */

/* What tests set. */
bool client_running = true, online = true, on_a_deck, needs_agreement;
int submit_result = 1;
uint64_t deleted_item;
char language[32] = "english";
/* What tests read: a line for each call that changes something, and for each misuse. */
char journal[1 << 16];

typedef struct { int callback, size; uint8_t data[64]; } Packet;
static Packet queue[MOST], results[MOST];
static int queued, taken, ready, calls, boards, items, created;
static bool started, holding;
static char unlocked[1 << 13];
static struct { char name[129]; int order, count; Entry entries[32]; } board[MOST];
static struct { uint64_t id; char folder[1024]; } item[16];
static char names[32][128] = {"Me"};
static int people = 1;

#define NOTE(...) snprintf(journal + strlen(journal), sizeof journal - strlen(journal), __VA_ARGS__)
#define NEEDS(interface) if (!started || self != (void *)interface) NOTE("MISUSE %s\n", __func__)

static void fill(Packet *packet, int callback, const void *data, int size) {
    *packet = (Packet){callback, size, {0}};
    memcpy(packet->data, data, size);
}
static void post(int callback, const void *data, int size) { fill(&queue[queued++ % MOST], callback, data, size); }
static uint64_t answer(int callback, const void *data, int size) {
    fill(&results[++calls % MOST], online ? callback : 0, data, size);
    post(703, &(Completed){HIGH + calls, callback, size}, sizeof(Completed));
    return HIGH + calls;
}
static int board_named(const char *name) {
    for (int at = 0; at < boards; at++)
        if (!strcmp(board[at].name, name)) return at;
    snprintf(board[boards].name, sizeof board->name, "%s", name);
    return boards++;
}

void fake_overlay(bool active) { post(331, &(Overlay){active, true, APP, 99}, sizeof(Overlay)); }
void fake_callback(int callback) { post(callback, "", 1); }
void fake_friend(const char *name, const char *on_board, int score) {
    int at = board_named(on_board);
    snprintf(names[people], sizeof names[0], "%s", name);
    board[at].entries[board[at].count++] = (Entry){ME + people++, 1, score, 0, UINT64_MAX};
}
void fake_install(const char *folder) {
    item[items].id = HIGH + items;
    snprintf(item[items].folder, sizeof item->folder, "%s", folder);
    post(3405, &(Installed){APP, item[items++].id, 0, 0}, sizeof(Installed));
}
void fake_unsubscribe(void) { items--, post(3418, &(uint32_t){APP}, 4); }

int SteamAPI_InitFlat(char (*message)[1024]) {
    dprintf(1, "Setting breakpad minidump AppID\n"), dprintf(2, "[S_API] the real one talks too\n");
    memset(*message, 'x', 1023), (*message)[1023] = 0;
    return (started = client_running && !getenv("FAKE_STEAM_IS_CLOSED")) ? 0 : 2;
}
void SteamAPI_Shutdown(void) {
    started = false, NOTE("shutdown\n");
    FILE *file = getenv("FAKE_STEAM_JOURNAL") ? fopen(getenv("FAKE_STEAM_JOURNAL"), "w") : NULL;
    if (file) fputs(journal, file), fclose(file);
}
int32_t SteamAPI_GetHSteamPipe(void) { return PIPE; }
void SteamAPI_ManualDispatch_Init(void) {}
void SteamAPI_ManualDispatch_RunFrame(int32_t pipe) {
    if (!started || pipe != PIPE) NOTE("MISUSE %s\n", __func__);
    ready = queued;
}
bool SteamAPI_ManualDispatch_GetNextCallback(int32_t pipe, Message *message) {
    if (holding || pipe != PIPE) NOTE("MISUSE %s\n", __func__);
    if (taken == ready) return false;
    Packet *next = &queue[taken % MOST];
    *message = (Message){1, next->callback, next->data, next->size};
    return holding = true;
}
void SteamAPI_ManualDispatch_FreeLastCallback(int32_t pipe) { (void)pipe, holding = false, taken++; }
bool SteamAPI_ManualDispatch_GetAPICallResult(int32_t pipe, uint64_t call, void *into, int size, int callback, bool *failed) {
    Packet *result = &results[(call - HIGH) % MOST];
    if ((*failed = !result->callback)) return true;
    if (pipe != PIPE || size != result->size || callback != result->callback) return NOTE("MISUSE %s\n", __func__), false;
    return memcpy(into, result->data, size);
}

void *SteamAPI_SteamApps_v009(void) { return (void *)APPS; }
void *SteamAPI_SteamFriends_v018(void) { return (void *)FRIENDS; }
void *SteamAPI_SteamUGC_v021(void) { return (void *)UGC; }
void *SteamAPI_SteamUser_v023(void) { return (void *)USER; }
void *SteamAPI_SteamUserStats_v013(void) { return (void *)USER_STATS; }
void *SteamAPI_SteamUtils_v011(void) { return (void *)UTILS; }

const char *SteamAPI_ISteamApps_GetCurrentGameLanguage(void *self) { NEEDS(APPS); return language; }
uint64_t SteamAPI_ISteamUser_GetSteamID(void *self) { NEEDS(USER); return ME; }
uint32_t SteamAPI_ISteamUtils_GetAppID(void *self) { NEEDS(UTILS); return APP; }
bool SteamAPI_ISteamUtils_ShowFloatingGamepadTextInput(void *self, int mode, int x, int y, int width, int height) {
    NEEDS(UTILS);
    if (on_a_deck) NOTE("keyboard %d %d %d %d %d\n", mode, x, y, width, height);
    return on_a_deck;
}

const char *SteamAPI_ISteamFriends_GetFriendPersonaName(void *self, uint64_t user) { NEEDS(FRIENDS); return names[user - ME]; }
bool SteamAPI_ISteamFriends_SetRichPresence(void *self, const char *key, const char *value) {
    NEEDS(FRIENDS);
    return NOTE("presence %s %s\n", key, value);
}
void SteamAPI_ISteamFriends_ActivateGameOverlayToWebPage(void *self, const char *page, int mode) {
    NEEDS(FRIENDS);
    NOTE("page %s %d\n", page, mode);
}

bool SteamAPI_ISteamUserStats_GetAchievement(void *self, const char *name, bool *achieved) {
    char word[160];
    NEEDS(USER_STATS);
    snprintf(word, sizeof word, "<%s>", name);
    *achieved = strstr(unlocked, word);
    return online;
}
bool SteamAPI_ISteamUserStats_SetAchievement(void *self, const char *name) {
    NEEDS(USER_STATS);
    sprintf(unlocked + strlen(unlocked), "<%s>", name);
    return NOTE("unlock %s\n", name);
}
bool SteamAPI_ISteamUserStats_StoreStats(void *self) { NEEDS(USER_STATS); return NOTE("store\n"); }
uint64_t SteamAPI_ISteamUserStats_FindOrCreateLeaderboard(void *self, const char *name, int order, int display) {
    NEEDS(USER_STATS);
    int at = board_named(name);
    board[at].order = order;
    NOTE("board %s %d %d\n", name, order, display);
    return answer(1104, &(Found){HIGH + at, 1}, sizeof(Found));
}
uint64_t SteamAPI_ISteamUserStats_DownloadLeaderboardEntries(void *self, uint64_t handle, int request, int first, int last) {
    NEEDS(USER_STATS);
    (void)first, (void)last;
    return answer(1105, &(Downloaded){handle, handle + HIGH, request == 2 ? board[handle - HIGH].count : 0}, sizeof(Downloaded));
}
bool SteamAPI_ISteamUserStats_GetDownloadedLeaderboardEntry(void *self, uint64_t entries, int index, Entry *entry, int32_t *details, int most) {
    NEEDS(USER_STATS);
    *entry = board[entries - 2 * HIGH].entries[index];
    return details || !most;
}
uint64_t SteamAPI_ISteamUserStats_UploadLeaderboardScore(void *self, uint64_t handle, int method, int32_t score, const int32_t *details, int count) {
    NEEDS(USER_STATS);
    int at = handle - HIGH, mine = 0;
    if (method != 1 || (count && !details)) NOTE("MISUSE %s\n", __func__);
    while (mine < board[at].count && board[at].entries[mine].user != ME) mine++;
    if (online) {
        board[at].count += mine == board[at].count;
        board[at].entries[mine] = (Entry){ME, 1, score, 0, UINT64_MAX};
        NOTE("score %s %d\n", board[at].name, score);
    }
    return answer(1106, &(Uploaded){1, handle, score, 1, 1, 0}, sizeof(Uploaded));
}

uint32_t SteamAPI_ISteamUGC_GetNumSubscribedItems(void *self, bool disabled_too) { NEEDS(UGC); return items + 1 + disabled_too; }
uint32_t SteamAPI_ISteamUGC_GetSubscribedItems(void *self, uint64_t *ids, uint32_t most, bool disabled_too) {
    NEEDS(UGC);
    uint32_t count = items + 1 + disabled_too; /* one is always still downloading */
    for (uint32_t at = 0; at < count && at < most; at++) ids[at] = HIGH + at;
    return count < most ? count : most;
}
bool SteamAPI_ISteamUGC_GetItemInstallInfo(void *self, uint64_t id, uint64_t *bytes, char *folder, uint32_t room, uint32_t *time) {
    NEEDS(UGC);
    *bytes = *time = 1;
    return id - HIGH < (uint64_t)items && snprintf(folder, room, "%s", item[id - HIGH].folder);
}
uint64_t SteamAPI_ISteamUGC_CreateItem(void *self, uint32_t app, int kind) {
    NEEDS(UGC);
    NOTE("create %u %d\n", app, kind);
    return answer(3403, &(Created){1, 3 * HIGH + ++created, needs_agreement}, sizeof(Created));
}
uint64_t SteamAPI_ISteamUGC_StartItemUpdate(void *self, uint32_t app, uint64_t id) { NEEDS(UGC); return app == APP ? id + 1 : UINT64_MAX; }
bool SteamAPI_ISteamUGC_SetItemTitle(void *self, uint64_t update, const char *title) {
    NEEDS(UGC);
    NOTE("title %s\n", title);
    return update != UINT64_MAX && strlen(title) <= 128;
}
bool SteamAPI_ISteamUGC_SetItemContent(void *self, uint64_t update, const char *folder) { NEEDS(UGC); return update && NOTE("content %s\n", folder); }
bool SteamAPI_ISteamUGC_SetItemPreview(void *self, uint64_t update, const char *file) { NEEDS(UGC); return update && NOTE("preview %s\n", file); }
uint64_t SteamAPI_ISteamUGC_SubmitItemUpdate(void *self, uint64_t update, const char *note) {
    NEEDS(UGC);
    (void)note;
    NOTE("submit %llu\n", (unsigned long long)update - 1);
    return answer(3404, &(Submitted){update - 1 == deleted_item ? 9 : submit_result, needs_agreement, update - 1}, sizeof(Submitted));
}
int SteamAPI_ISteamUGC_GetItemUpdateProgress(void *self, uint64_t update, uint64_t *sent, uint64_t *total) {
    NEEDS(UGC);
    *sent = HIGH, *total = 4 * HIGH;
    return update ? 3 : 0;
}

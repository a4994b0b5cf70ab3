"""The shape of `levels/bruce/rules/N.toml`, whose comments say what each number means.

A field that a later ruleset added has a default, which is how the rulesets before it play.
"""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.paths import cached_data
from game.core.ruleset_files import ruleset_document

Amount = Annotated[float, Meta(ge=0.001, le=100_000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0, le=100_000)]


class Band(Struct, frozen=True):
    marks: Count
    stars: Annotated[int, Meta(ge=1, le=3)]
    grade: str
    verdict: str


class BruceTuning(Struct, frozen=True):
    walk_s: Amount
    climb_s: Amount
    slide_s: Amount
    tiptoe_s: Amount
    wobble_s: Amount
    valve_s: Amount
    stuck_valve_times: Count
    switch_s: Amount
    repair_s: tuple[Amount, Amount, Amount]
    plunge_s: Amount
    recoil_s: Amount
    mop_water_s: Amount
    mop_grease_s: Amount
    try_s: Amount
    soaked_s: Amount
    point_s: Amount
    baffled_s: Amount
    shrug_s: Amount
    stair_s: Amount = 0.5


class LeaksTuning(Struct, frozen=True):
    flow_lps: tuple[Amount, Amount, Amount]
    waste_flow_share: Amount
    escalation_s: Amount
    pressed_escalation_s: Amount


class WarningsTuning(Struct, frozen=True):
    rust_s: Amount
    clog_s: Amount
    bodge_s: Amount
    trap_s: Amount
    sewage_s: Amount
    pressure_s: Amount


class PressureTuning(Struct, frozen=True):
    resting: Amount
    behind_valve: Amount
    amber: Amount
    red: Amount
    climb_per_s: Amount
    ease_per_s: Amount
    strain_s: Amount


class RustTuning(Struct, frozen=True):
    marked: Amount
    most_at_start: Amount
    creeps_from: Amount
    creep_per_s: Amount
    creep_gap: Amount
    wetted_per_s: Amount


class FluidsTuning(Struct, frozen=True):
    full_l: Amount
    full_depth: Amount
    sewage_weight: Amount
    grease_weight: Amount
    drain_lps: Amount
    pumped_drain_lps: Amount
    pump_height: Amount
    upper_floor_l: Amount
    seep_lps: Amount
    sewage_tiles_per_s: Amount
    mop_l: Amount
    puddle_l: Amount
    full_share_of_room: Share = 0
    depth_curve: Share = 0
    swim_depth: Amount = 100


class GreaseTuning(Struct, frozen=True):
    overflow_lps: Amount
    thick_l: Amount
    clog_tile_s: Amount
    most_clogging_tiles: Count


class TenantsTuning(Struct, frozen=True):
    most_faces: Count
    face_gap_s: Amount
    refill_s: Amount
    sewage_times: Amount
    smell_patience_times: Amount
    wet_patience_times: Amount = 2


class ShiftTuning(Struct, frozen=True):
    calm_start_s: Amount
    calm_end_s: Amount
    pulse_after_s: Amount
    forgotten_after_s: Amount
    max_chaos_flood: Amount
    endless_full_s: Amount


class LittleTuning(Struct, frozen=True):
    longest_s: Amount
    gap_times: Amount
    cue_gap_s: Amount
    patience_times: Amount


class GradingTuning(Struct, frozen=True):
    marks_per_flood: Amount
    marks_per_flood_squared: Amount
    marks_per_face: Amount
    marks_per_shut_valve: Amount
    mend_one_in: Count
    dry_boots_flood: Count
    points_per_dry_peak: Count
    points_per_dry_mean: Count
    points_per_calm_tenant: Count
    points_per_open_valve: Count
    points_per_streak: Count
    longest_paid_streak: Count
    bands: Annotated[tuple[Band, ...], Meta(min_length=1)]
    points_for_stars: tuple[Count, Count, Count] | None = None
    points_per_mend: Count = 0
    points_per_shut_valve: Count = 0
    points_per_endless_s: Count = 0
    litres_per_mop_point: Amount = 1
    most_mop_points: Count = 0
    best_stars_mend_share: Share = 0
    care_needs_mends: bool = False
    endless_graded_by_time: bool = False


class FairnessTuning(Struct, frozen=True):
    still_pipes_never_fail: bool = False
    clearing_calls_off_pops: bool = False
    one_pop_at_a_time: bool = False


class CrewTuning(Struct, frozen=True):
    extra_deals: Annotated[float, Meta(ge=0, le=10)] = 0.8


class FindsTuning(Struct, frozen=True):
    chance: Share = 0
    most_a_shift: Count = 0


class MasterTuning(Struct, frozen=True):
    jet_s: Amount
    jet_l: Amount
    renew_s: Amount
    renewable_wear: Amount
    gas_gap_s: Amount
    gas_builds_s: Amount
    gas_clears_s: Amount
    gas_backfires_at: Amount
    gas_patience_times: Amount
    gas_repair_s: Amount
    canary_tiles_per_s: Amount


class Ruleset(Struct, frozen=True):
    bruce: BruceTuning
    leaks: LeaksTuning
    warnings: WarningsTuning
    pressure: PressureTuning
    rust: RustTuning
    fluids: FluidsTuning
    grease: GreaseTuning
    tenants: TenantsTuning
    shift: ShiftTuning
    little: LittleTuning
    grading: GradingTuning
    fairness: FairnessTuning = FairnessTuning()
    crew: CrewTuning = CrewTuning()
    finds: FindsTuning = FindsTuning()
    master: MasterTuning | None = None
    """None in a ruleset that has no Master Plumber."""


@cached_data
def ruleset(number: int) -> Ruleset:
    return ruleset_document("bruce", number).decode(Ruleset, "cutaway.bruce-tuning", 1)

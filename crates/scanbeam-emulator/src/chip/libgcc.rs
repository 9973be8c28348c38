//! The ROM's arithmetic: 64-bit integers, bit counts and floating point. Only the cost of a 64-bit
//! division has been published. The others are estimates.

use std::cmp::Ordering;

/// The C3's table, in order. The C6's is the same.
const TABLE: &str = "absvdi2 absvsi2 adddf3 addsf3 addvdi3 addvsi3 ashldi3 ashrdi3 bswapdi2 \
    bswapsi2 clear_cache clrsbdi2 clrsbsi2 clzdi2 clzsi2 cmpdi2 ctzdi2 ctzsi2 divdc3 divdf3 divdi3 \
    divsc3 divsf3 divsi3 eqdf2 eqsf2 extendsfdf2 ffsdi2 ffssi2 fixdfdi fixdfsi fixsfdi fixsfsi \
    fixunsdfsi fixunssfdi fixunssfsi floatdidf floatdisf floatsidf floatsisf floatundidf \
    floatundisf floatunsidf floatunsisf gcc_bcmp gedf2 gesf2 gtdf2 gtsf2 ledf2 lesf2 lshrdi3 ltdf2 \
    ltsf2 moddi3 modsi3 muldc3 muldf3 muldi3 mulsc3 mulsf3 mulsi3 mulvdi3 mulvsi3 nedf2 negdf2 \
    negdi2 negsf2 negvdi2 negvsi2 nesf2 paritysi2 popcountdi2 popcountsi2 powidf2 powisf2 subdf3 \
    subsf3 subvdi3 subvsi3 truncdfsf2 ucmpdi2 udivdi3 udivmoddi4 udivsi3 udiv_w_sdiv umoddi3 \
    umodsi3 unorddf2 unordsf2";

/// The C6's second table, of faster floating point.
const FLOAT_TABLE: &str = "adddf3 addsf3 eqdf2 eqsf2 extendsfdf2 fixdfdi fixdfsi fixsfdi fixsfsi \
    fixunsdfsi fixunssfdi fixunssfsi floatdidf floatdisf floatsidf floatsisf floatundidf \
    floatundisf floatunsidf floatunsisf gedf2 gesf2 gtdf2 gtsf2 ledf2 lesf2 ltdf2 ltsf2 muldf3 \
    mulsf3 nedf2 nesf2 subdf3 subsf3 truncdfsf2";

/// The function at this offset of the ROM, without its leading underscores.
pub fn name(offset: u32, is_c6: bool) -> Option<&'static str> {
    static NAMES: std::sync::LazyLock<[Vec<&str>; 2]> =
        std::sync::LazyLock::new(|| [TABLE, FLOAT_TABLE].map(|table| table.split(' ').collect()));
    let starts: &[u32] = if is_c6 { &[0x884, 0x9f4] } else { &[0x764] };
    let mut tables = starts.iter().zip(&*NAMES);
    tables.find_map(|(start, names)| names.get(offset.checked_sub(*start)? as usize / 4)).copied()
}

/// The result of the function at this offset, and its cost in cycles.
pub fn call(offset: u32, is_c6: bool, [a, b, c, d]: [u32; 4]) -> Option<(u64, u32)> {
    let (long, other) = (u64::from(b) << 32 | u64::from(a), u64::from(d) << 32 | u64::from(c));
    let (signed, signed_other) = (long as i64, other as i64);
    let (float, other_float) = (f32::from_bits(a), f32::from_bits(b));
    let (double, other_double) = (f64::from_bits(long), f64::from_bits(other));
    let single = |value: f32| u64::from(value.to_bits());
    // Each comparison answers "no" when a number is not one.
    let compare = |order: Option<Ordering>, unordered| order.map_or(unordered, |o| o as i64) as u64;
    let (floats, doubles) = (float.partial_cmp(&other_float), double.partial_cmp(&other_double));
    Some(match name(offset, is_c6)? {
        "lshrdi3" => (long.wrapping_shr(c), 14),
        "ashldi3" => (long.wrapping_shl(c), 14),
        "ashrdi3" => (signed.wrapping_shr(c) as u64, 14),
        "udivdi3" => (long.checked_div(other)?, 157),
        "umoddi3" => (long.checked_rem(other)?, 157),
        "divdi3" if other != 0 => (signed.wrapping_div(signed_other) as u64, 170),
        "moddi3" if other != 0 => (signed.wrapping_rem(signed_other) as u64, 170),
        "muldi3" => (long.wrapping_mul(other), 12),
        "bswapsi2" => (a.swap_bytes().into(), 16),
        "bswapdi2" => (long.swap_bytes(), 28),
        "clzsi2" => (a.leading_zeros().into(), 20),
        "clzdi2" => (long.leading_zeros().into(), 24),
        "ctzsi2" => (a.trailing_zeros().into(), 20),
        "ctzdi2" => (long.trailing_zeros().into(), 24),
        "popcountsi2" => (a.count_ones().into(), 24),
        "popcountdi2" => (long.count_ones().into(), 40),
        "addsf3" => (single(float + other_float), 80),
        "subsf3" => (single(float - other_float), 80),
        "mulsf3" => (single(float * other_float), 100),
        "divsf3" => (single(float / other_float), 220),
        "negsf2" => (single(-float), 6),
        "powisf2" => (single(float.powi(b as i32)), 500),
        "adddf3" => ((double + other_double).to_bits(), 120),
        "subdf3" => ((double - other_double).to_bits(), 120),
        "muldf3" => ((double * other_double).to_bits(), 200),
        "divdf3" => ((double / other_double).to_bits(), 500),
        "negdf2" => ((-double).to_bits(), 6),
        "powidf2" => (double.powi(c as i32).to_bits(), 1000),
        "eqsf2" | "nesf2" | "lesf2" | "ltsf2" => (compare(floats, 1), 35),
        "gesf2" | "gtsf2" => (compare(floats, -1), 35),
        "eqdf2" | "nedf2" | "ledf2" | "ltdf2" => (compare(doubles, 1), 45),
        "gedf2" | "gtdf2" => (compare(doubles, -1), 45),
        "unordsf2" => (floats.is_none().into(), 20),
        "unorddf2" => (doubles.is_none().into(), 25),
        "extendsfdf2" => (f64::from(float).to_bits(), 40),
        "truncdfsf2" => (single(double as f32), 60),
        "fixsfsi" => (float as i32 as u64, 35),
        "fixsfdi" => (float as i64 as u64, 50),
        "fixunssfsi" => ((float as u32).into(), 35),
        "fixunssfdi" => (float as u64, 50),
        "fixdfsi" => (double as i32 as u64, 40),
        "fixdfdi" => (double as i64 as u64, 60),
        "fixunsdfsi" => ((double as u32).into(), 40),
        "floatsisf" => (single(a as i32 as f32), 60),
        "floatunsisf" => (single(a as f32), 60),
        "floatdisf" => (single(signed as f32), 120),
        "floatundisf" => (single(long as f32), 120),
        "floatsidf" => (f64::from(a as i32).to_bits(), 50),
        "floatunsidf" => (f64::from(a).to_bits(), 50),
        "floatdidf" => ((signed as f64).to_bits(), 120),
        "floatundidf" => ((long as f64).to_bits(), 120),
        _ => return None,
    })
}

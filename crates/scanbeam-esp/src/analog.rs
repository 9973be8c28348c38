//! Pins on ADC1, which a stick, a ladder and the user's own readings share.

use esp_hal::Blocking;
use esp_hal::analog::adc::{Adc, AdcCalLine, AdcChannel, AdcConfig, AdcPin, Attenuation};
use esp_hal::gpio;
use esp_hal::peripherals::ADC1;

use crate::background::PRIORITY;
use crate::raw::{self, Shared};

type Unit = ADC1<'static>;

static ADC: Shared<Option<Adc<'static, Unit, Blocking>>> = Shared::new(PRIORITY, None);

/// Collects the analogue pins, which the converter must know before it starts.
#[derive(Default)]
pub struct Converter(AdcConfig<Unit>);

impl Converter {
    /// Makes `pin` an analogue input.
    pub fn add<P>(&mut self, pin: P) -> impl Voltage + use<P>
    where
        P: AdcChannel + gpio::AnalogPin + Send + 'static,
    {
        Input(self.0.enable_pin_with_cal(pin, Attenuation::_11dB))
    }

    /// Starts the converter. Until then every pin reads zero.
    pub fn start(self) {
        let started = Adc::new(raw::peripherals().ADC1, self.0);
        ADC.with(|adc| *adc = Some(started));
    }
}

/// An analogue input.
pub trait Voltage: Send + 'static {
    /// The pin's voltage, by the chip's own calibration. Every chip reads up to 2,450 mV.
    fn millivolts(&mut self) -> u16;
}

struct Input<P>(AdcPin<P, Unit, AdcCalLine<Unit>>);

impl<P: AdcChannel + Send + 'static> Voltage for Input<P> {
    fn millivolts(&mut self) -> u16 {
        ADC.with(|adc| {
            let Some(adc) = adc else { return 0 };
            loop {
                // The only refusal is that the conversion has not ended.
                if let Ok(millivolts) = adc.read_oneshot(&mut self.0) {
                    return millivolts;
                }
            }
        })
    }
}

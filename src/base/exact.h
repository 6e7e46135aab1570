/* Elementary functions that give the same bits on every compiler and processor, which libm's do
 * not. They use only + - * / and square roots, and are good to about a float's last digit.
 * Angles are radians. */
#pragma once

#define PI 3.14159265358979323846F
#define TAU (2 * PI)
#define DEGREE (PI / 180) /* in radians */

float exact_sin(float angle);
float exact_cos(float angle);
float exact_tan(float angle);
float exact_atan2(float y, float x);

/* The argument is clamped to -1..1. */
float exact_asin(float sine);

/* The natural logarithm of a positive number. */
float exact_log(float value);

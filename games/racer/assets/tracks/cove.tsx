<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="cove" tilewidth="16" tileheight="16" tilecount="416" columns="32">
 <image source="cove.png" width="512" height="208" />
 <tile id="0">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
